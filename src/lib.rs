//! A Scrabble shell.
#![allow(dead_code, unused_imports)]
mod engine;
mod formats;
mod game;
mod storage;
mod tiles;
mod words;
