//! The data directory and other files.
