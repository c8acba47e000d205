//! One folder for each feature: its model, reducer, saved form, texts, views and tests.

pub mod backup;
pub mod class;
pub mod computer;
pub mod doors;
pub mod duel;
pub mod free_game;
pub mod friends;
pub mod homework;
pub mod lesson;
pub mod lists;
pub mod matches;
pub mod paper;
pub mod password;
pub mod players;
pub mod puzzles;
pub mod rivals;
pub mod selector;
pub mod setting;
pub mod statistics;
pub mod teacher;
pub mod teams;
pub mod today;
pub mod vocabulary;
pub mod word_book;
