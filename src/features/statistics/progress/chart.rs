//! The chart by week, the figures of the week that is pointed at, and the same as a table.

use web_sys::Element;
use yew::prelude::*;

use super::scales::{Paths, Point, SIZE, Scales};
use crate::i18n::grammar::Grouped;
use crate::i18n::{Hundredths, Lang};
use crate::routes::Route;
use crate::widgets::hooks::use_lang;
use crate::widgets::link;

/// With more weeks than this, the dots are small and the axis names months.
const MOST_ROOMY_COLUMNS: usize = 20;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// At least one, the oldest first.
    pub points: Vec<Point>,
    /// The coach's average, once it is known.
    pub par: Option<f64>,
}

#[function_component]
pub fn Chart(&Props { ref points, par }: &Props) -> Html {
    let t = use_lang();
    let pointer_x = use_state_eq(|| SIZE);
    let scales = Scales::new(points, par);
    let Some(pointed) = scales.nearest(points, *pointer_x) else { return Html::default() };

    let point_at = pointer_x.setter().to_callback();
    // A tap sends this event too.
    let onmousemove = point_at.reform(|event: MouseEvent| {
        event.offset_x() * SIZE / event.target_unchecked_into::<Element>().client_width().max(1)
    });
    let onmouseleave = point_at.reform(|_| SIZE);
    html! {
        <div class="weekly">
            { readout(t, pointed, par) }
            <div class="plot" data-dense={(scales.columns > MOST_ROOMY_COLUMNS).then_some("")} {onmousemove} {onmouseleave}>
                <svg role="img" aria-label={t.chart_described()}>
                    { for scales.grid().map(|guesses| grid_line(scales, guesses)) }
                    { for scales.landmarks(points).into_iter().map(|week| date_label(t, scales, week)) }
                    { lines(scales, points, pointed, par) }
                </svg>
            </div>
            { table(t, points, par) }
        </div>
    }
}

/// Two decimals, or a dash.
fn figure(guesses: Option<f64>) -> String {
    guesses.map_or("–".to_owned(), |guesses| Hundredths::of(guesses).to_string())
}

/// Text is placed by percentages, so that it keeps its size at any width.
fn percent(units: i32) -> String {
    format!("{}%", Hundredths(units))
}

/// It is the chart's key too.
fn readout(t: Lang, week: &Point, par: Option<f64>) -> Html {
    let entry = |series: &'static str, name: &'static str, guesses| {
        html! { <div data-series={series}><dt>{ name }</dt><dd>{ figure(guesses) }</dd></div> }
    };
    html! {
        <>
            <h3>{ t.week_of(&t.short_date(week.start)) }{ " " }<small>{ t.games(week.games) }</small></h3>
            <dl class="figures">
                { entry("guesses", t.your_average(), Some(week.guesses)) }
                { entry("luckless", t.luck_taken_out(), week.luckless) }
                { entry("coach", t.coachs_average(), par) }
            </dl>
        </>
    }
}

fn grid_line(scales: Scales, guesses: usize) -> Html {
    let y = percent(scales.y(guesses as f64));
    html! {
        <>
            <line x2="100%" y1={y.clone()} y2={y.clone()} />
            <text x="-8" {y} dy="0.35em" text-anchor="end">{ guesses }</text>
        </>
    }
}

fn date_label(t: Lang, scales: Scales, week: &Point) -> Html {
    let name =
        if scales.columns > MOST_ROOMY_COLUMNS { t.short_month(week.start) } else { t.short_day(week.start) };
    let x = percent(scales.x(week.column));
    // The further right a label is, the more of it lies left of its tick, so that none leaves the chart.
    let style = format!("transform:translateX(-{x})");
    html! {
        <g class="tick">
            <line x1={x.clone()} x2={x.clone()} y1="100%" y2="103%" />
            <text {x} y="103%" dy="1.1em" {style}>{ name }</text>
        </g>
    }
}

fn lines(scales: Scales, points: &[Point], pointed: &Point, par: Option<f64>) -> Html {
    let series = |name: &'static str, Paths { dots, joins, gaps }| {
        html! {
            <g data-series={name}>
                <path class="gaps" d={gaps} />
                <path class="joins" d={joins} />
                <path class="dots" d={dots.clone()} />
                <path class="holes" d={dots} />
            </g>
        }
    };
    html! {
        <svg viewBox={format!("0 0 {SIZE} {SIZE}")} preserveAspectRatio="none">
            <path class="pointer" d={format!("M{} 0V{SIZE}", scales.x(pointed.column))} />
            if let Some(par) = par {
                <path data-series="coach" d={format!("M0 {}H{SIZE}", scales.y(par))} />
            }
            { series("guesses", scales.paths(points, |point| Some(point.guesses))) }
            { series("luckless", scales.paths(points, |point| point.luckless)) }
        </svg>
    }
}

fn table(t: Lang, points: &[Point], par: Option<f64>) -> Html {
    let names = [t.column_week(), t.played(), t.your_average(), t.luck_taken_out()];
    let row = |week: &Point| {
        html! {
            <tr>
                <th scope="row">{ link("", &Route::PastGames(Some(week.first_played)), &t.short_date(week.start)) }</th>
                <td>{ Grouped(week.games).to_string() }</td>
                <td>{ figure(Some(week.guesses)) }</td>
                <td>{ figure(week.luckless) }</td>
            </tr>
        }
    };
    html! {
        <details class="folded">
            <summary>{ t.week_by_week() }</summary>
            <table>
                <caption>{ t.table_caption(&figure(par)) }</caption>
                <thead><tr>{ for names.map(|name| html! { <th scope="col">{ name }</th> }) }</tr></thead>
                <tbody>{ for points.iter().rev().map(row) }</tbody>
            </table>
        </details>
    }
}
