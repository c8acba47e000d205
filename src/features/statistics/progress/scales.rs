//! The chart's figures for each week, and where on it a week and a number of guesses lie.

use guesswork::engine::Date;

use super::findings::{Finding, Reviewed, average};
use super::weeks::{Week, weeks_between};

/// The chart's width and height, so that a unit is a hundredth of one percent.
pub const SIZE: i32 = 10_000;

const MOST_GRID_STEPS: usize = 5;
/// The least distance between two dates on the axis, which is what the narrowest phone needs.
const LABEL_ROOM: u32 = 3500;

/// One week's figures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub start: Date,
    /// The day of its first game.
    pub first_played: Date,
    /// How many weeks it comes after the chart's first.
    pub column: usize,
    pub games: usize,
    pub guesses: f64,
    /// `None` until one of its games has been reviewed.
    pub luckless: Option<f64>,
}

pub fn points(weeks: &[Week], reviewed: &[Reviewed]) -> Vec<Point> {
    let point = |(place, week): (usize, &Week)| {
        let own: Vec<Reviewed> = reviewed.iter().filter(|game| game.sampled.week == place).copied().collect();
        Point {
            start: week.start,
            first_played: week.games[0].date,
            column: weeks_between(weeks[0].start, week.start),
            games: week.games.len(),
            guesses: week.average_guesses(),
            luckless: average(&own, &Finding::luckless_guesses),
        }
    };
    weeks.iter().enumerate().map(point).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scales {
    /// One for each week from the first to the last, played or not.
    pub columns: usize,
    /// The guesses at the bottom, and at the top.
    lowest: usize,
    highest: usize,
    /// The guesses between two grid lines.
    step: usize,
}

/// The lines through one of the figures, as the data of SVG paths.
#[derive(Debug, Default, PartialEq)]
pub struct Paths {
    pub dots: String,
    /// From one week to the very next.
    pub joins: String,
    /// Over weeks without the figure.
    pub gaps: String,
}

impl Scales {
    /// For at least one point.
    pub fn new(points: &[Point], par: Option<f64>) -> Self {
        let mut figures = Vec::from_iter(par);
        for point in points {
            figures.push(point.guesses);
            figures.extend(point.luckless);
        }
        let lowest = figures.iter().copied().fold(f64::MAX, f64::min) as usize;
        let above_all = figures.iter().copied().fold(0.0, f64::max) as usize + 1;
        let step = (above_all - lowest).div_ceil(MOST_GRID_STEPS);
        Self {
            columns: points.last().map_or(1, |last| last.column + 1),
            lowest,
            highest: lowest + (above_all - lowest).next_multiple_of(step),
            step,
        }
    }

    /// The middle of a column.
    pub fn x(self, column: usize) -> i32 {
        ((column as f64 + 0.5) / self.columns as f64 * f64::from(SIZE)) as i32
    }

    pub fn y(self, guesses: f64) -> i32 {
        ((self.highest as f64 - guesses) / (self.highest - self.lowest) as f64 * f64::from(SIZE)) as i32
    }

    /// The numbers of guesses that have a line across the chart.
    pub fn grid(self) -> impl Iterator<Item = usize> {
        (self.lowest..=self.highest).step_by(self.step)
    }

    /// The week that lies nearest to `x`.
    pub fn nearest(self, points: &[Point], x: i32) -> Option<&Point> {
        points.iter().min_by_key(|point| self.x(point.column).abs_diff(x))
    }

    /// The weeks to name on the axis: the last, the first and the middle one, as far as there is room.
    pub fn landmarks(self, points: &[Point]) -> Vec<&Point> {
        let mut named: Vec<&Point> = Vec::new();
        for week in [points.last(), points.first(), self.nearest(points, SIZE / 2)].into_iter().flatten() {
            if named.iter().all(|other| self.x(other.column).abs_diff(self.x(week.column)) >= LABEL_ROOM) {
                named.push(week);
            }
        }
        named
    }

    pub fn paths(self, points: &[Point], figure: fn(&Point) -> Option<f64>) -> Paths {
        let mut paths = Paths::default();
        let mut previous_column = None;
        let mut from = String::new();
        for point in points {
            let Some(guesses) = figure(point) else { continue };
            let to = format!("{} {}", self.x(point.column), self.y(guesses));
            paths.dots += &format!("M{to}h0");
            if let Some(previous) = previous_column {
                let lines = if previous + 1 == point.column { &mut paths.joins } else { &mut paths.gaps };
                *lines += &format!("M{from}L{to}");
            }
            previous_column = Some(point.column);
            from = to;
        }
        paths
    }
}
