//! Exact endgames.
