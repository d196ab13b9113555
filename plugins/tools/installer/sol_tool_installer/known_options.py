"""The options of pip and uv. To tell a plugin from an option's value, sol must know which have one.

A slash joins the spellings of one option. The last is the one that is passed on.
"""

WITH_A_VALUE = """
    -r/--requirements/--requirement -e/--editable -c/--constraints/--constraint
    -i/--index-url --extra-index-url -f/--find-links -C/--config-setting/--config-settings
    --no-binary --only-binary --cache-dir --trusted-host --keyring-provider -p/--python --group
    -b/--build-constraints/--build-constraint -t/--target --prefix --python-version --cert

    --abi --all-releases --client-cert --exists-action --global-option --implementation
    --local-log/--log-file/--log --only-final --platform --progress-bar --proxy --report
    --requirements-from-script --resume-retries --retries --root --root-user-action --src
    --default-timeout/--timeout --upgrade-strategy --uploaded-prior-to --use-deprecated
    --use-feature

    --allow-insecure-host --color --config-file --config-settings-package --default-index
    --directory --exclude-newer --exclude-newer-package --excludes --extra --fork-strategy --index
    --index-strategy --link-mode --no-binary-package --no-build-isolation-package
    --no-build-package --no-sources-package --overrides --prerelease --prerelease-package
    --project --python-platform --refresh-package --reinstall-package --resolution
    --torch-backend -P/--upgrade-package -w/--with --with-editable --with-executables-from
    --with-requirements
"""

SWITCHES = """
    -U/--upgrade -q/--quiet -v/--verbose --pre --no-index --no-deps --force-reinstall --dry-run
    --no-build-isolation --no-cache-dir --no-color --require-hashes --break-system-packages
    --compile --no-compile --disable-pip-version-check --user -y/--yes

    --check-build-dependencies --debug -I/--ignore-installed --ignore-requires-python --isolated
    --no-clean --no-input --no-python-version-warning --no-use-pep517 --no-warn-conflicts
    --no-warn-script-location --prefer-binary --require-virtualenv --use-pep517

    --compile-bytecode --force --lfs --managed-python --native-tls --no-build -n/--no-cache
    --no-config --no-managed-python --no-progress --no-python-downloads --no-sources --offline
    --refresh --reinstall --require-build-hashes --no-require-build-hashes --strict --system-certs
"""
