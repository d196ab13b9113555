"""Any text gives a result or one of our errors; any run of commands agrees with a plain model."""

from contextlib import suppress

import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from sol_solitaire import MoveError, SolError, load_game
from sol_solitaire.repl.script import replayed
from sol_solitaire.repl.session import Replay, Session
from sol_solitaire.storage.saves import Save, table_of
from sol_solitaire.text.decoding import decode
from sol_solitaire.tools import Play, move_file, read_move

GAMES = {id: load_game(id) for id in ("storehouse", "freecell", "spider", "pyramid", "capricieuse")}
WORDS = """t1 t2 t22 f c w r s x 1 2 0 99 all 7d ks 10h [7d] -> to ; # " 3. 4)
deal undo redo look find expect next won empty ² -"""
lines = st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=5).map(" ".join)
values = st.recursive(
    st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["s", "t1", "redeals", "x"]), inner)
    ),
    max_leaves=4,
)


@given(st.sampled_from(sorted(GAMES)), lines)
@settings(max_examples=400)
def test_a_typed_move_is_legal_or_a_move_error(id, text):
    game = GAMES[id]
    with suppress(MoveError):
        assert read_move(game, game.deal(1), text) in game.moves(game.deal(1))


@given(st.sampled_from(sorted(GAMES)), lines)
@settings(max_examples=400)
def test_a_line_gets_a_reply_and_changes_the_play_only_as_the_reply_says(id, text):
    session = Replay(Play(GAMES[id], 1))
    reply = session.run(text)
    assert reply.played == session.play.turns or reply.redraw


@given(st.data())
@settings(max_examples=200)
def test_a_mangled_move_file_replays_or_is_refused(data):
    clean = (
        move_file(GAMES["storehouse"], GAMES["storehouse"].deal(1)) + "seed: 1\nd\nd\n"
    ).encode()
    start = data.draw(st.integers(0, len(clean)))
    patch = data.draw(st.binary(max_size=6) | lines.map(lambda text: text.encode(errors="replace")))
    text = decode(clean[:start] + patch + clean[start + data.draw(st.integers(0, 9)) :])
    with suppress(SolError):
        assert sum(map(len, replayed(text, "file").position.cards)) == 52


@given(st.data())
@settings(max_examples=300)
def test_a_mangled_save_opens_or_is_refused(data):
    table = {"format": 1, "name": "x", "result": "won"} | table_of(Play(GAMES["storehouse"], 1))
    text = tomli_w.dumps(table | {data.draw(st.sampled_from(sorted(table))): data.draw(values)})
    with suppress(SolError):
        play, _ = Save.parse(text[: data.draw(st.none() | st.integers(0, 900))], "file").restore()
        assert sum(map(len, play.position.cards)) == 52


class PlayUndoSaveResume(RuleBasedStateMachine):
    @initialize(
        id=st.sampled_from(["klondike", "spider", "la-belle-lucie", "accordion"]),
        seed=st.integers(0, 9),
    )
    def begin(self, id, seed):
        self.session = Session(Play(load_game(id), seed))
        self.game = self.session.play.game
        self.path, self.undone, self.saved = (
            [(self.game.deal(seed), self.session.play.score)],
            [],
            None,
        )

    def say(self, line):
        return self.session.run(line).error

    @rule(choice=st.integers(0, 99))
    def move(self, choice):
        if moves := self.game.moves(self.path[-1][0])[::-1]:
            move = moves[choice % len(moves)]
            assert not self.say(str(move))
            self.path.append((self.game.play(self.path[-1][0], move), self.session.play.score))
            self.undone.clear()

    @rule()
    def undo(self):
        assert bool(self.say("undo")) == (len(self.path) == 1)
        self.undone += [self.path.pop()] if len(self.path) > 1 else []

    @rule()
    def redo(self):
        assert bool(self.say("redo")) == (not self.undone)
        self.path += [self.undone.pop()] if self.undone else []

    @rule()
    def restart(self):
        assert not self.say("restart")
        self.undone += self.path[:0:-1]
        del self.path[1:]

    @rule()
    def save(self):
        assert not self.say("save slot")
        self.saved = list(self.path)

    @precondition(lambda self: self.saved)
    @rule()
    def resume(self):
        assert not self.say("resume slot")
        self.path, self.undone = list(self.saved), []

    @invariant()
    def agrees_with_the_model(self):
        play, positions = self.session.play, [position for position, _ in self.path]
        assert (play.position, play.score) == self.path[-1]
        assert (len(play.turns), play.repeats) == (
            len(positions) - 1,
            positions.count(play.position) - 1,
        )


TestPlayUndoSaveResume = PlayUndoSaveResume.TestCase
TestPlayUndoSaveResume.settings = settings(max_examples=40, stateful_step_count=30)
