//! Planning a whole solitaire game.
