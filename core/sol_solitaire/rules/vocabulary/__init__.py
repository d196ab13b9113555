"""The words that games are written in. Each has its lowering, its refusal and its sentence."""
