mod days;
mod family;
mod languages;
mod pupil;
mod turns;
mod weeks;
mod words;
