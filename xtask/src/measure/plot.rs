//! Plots the kraken search's time and eliminations: a column of two charts for each option.

use anyhow::{Context, Result};
use plotters::coord::Shift;
use plotters::prelude::*;

const CANVAS_PIXELS: (u32, u32) = (960, 480);
const BLUE: RGBColor = RGBColor(0, 114, 178);
const ORANGE: RGBColor = RGBColor(213, 94, 0);

/// The top of a chart, as a multiple of the highest value in its row.
const HEADROOM: f64 = 1.1;
const MOST_X_LABELS: usize = 8;
const POINT_RADIUS: u32 = 3;

/// The measurements for one option.
pub(super) struct Series {
    pub(super) name: &'static str,
    pub(super) points: Vec<Point>,
}

/// The measurement for one value of an option.
pub(super) struct Point {
    pub(super) value: u32,
    pub(super) millis: f64,
    pub(super) eliminations: usize,
}

/// A row of charts, which share their vertical axis.
struct Row {
    unit: &'static str,
    height: fn(&Point) -> f64,
    color: RGBColor,
    decimals: usize,
}

const ROWS: [Row; 2] = [
    Row {
        unit: "ms a position",
        height: |point| point.millis,
        color: BLUE,
        decimals: 2,
    },
    Row {
        unit: "eliminations",
        height: |point| point.eliminations as f64,
        color: ORANGE,
        decimals: 0,
    },
];

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

/// The plot, as SVG.
pub(super) fn draw(columns: &[Series]) -> Result<String> {
    let mut svg = String::new();
    let backend = SVGBackend::with_string(&mut svg, CANVAS_PIXELS);
    draw_charts(&backend.into_drawing_area(), columns)?;
    Ok(svg)
}

fn draw_charts(canvas: &Area<'_>, columns: &[Series]) -> Result<()> {
    canvas.fill(&WHITE)?;
    let areas = canvas.split_evenly((ROWS.len(), columns.len()));
    for (row, areas) in ROWS.iter().zip(areas.chunks(columns.len())) {
        let points = columns.iter().flat_map(|series| &series.points);
        let highest = points.map(row.height).fold(0.0, f64::max);
        for (series, area) in columns.iter().zip(areas) {
            draw_chart(area, row, series, highest * HEADROOM)?;
        }
    }
    Ok(canvas.present()?)
}

fn draw_chart(area: &Area<'_>, row: &Row, series: &Series, top: f64) -> Result<()> {
    let points = &series.points;
    let left = points.first().context("nothing was measured")?.value;
    // A single point still needs an axis of some length.
    let right = points[points.len() - 1].value.max(left + 1);
    let mut chart = ChartBuilder::on(area)
        .margin(14)
        .x_label_area_size(40)
        .y_label_area_size(56)
        .build_cartesian_2d(left..right, 0.0..top)?;
    chart
        .configure_mesh()
        .light_line_style(TRANSPARENT)
        .x_labels(points.len().min(MOST_X_LABELS))
        .y_labels(5)
        .y_label_formatter(&|value| format!("{value:.*}", row.decimals))
        .label_style(("sans-serif", 15))
        .x_desc(series.name)
        .y_desc(row.unit)
        .draw()?;

    let line = points
        .iter()
        .map(|point| (point.value, (row.height)(point)));
    chart.draw_series(LineSeries::new(line.clone(), row.color.stroke_width(2)))?;
    chart.draw_series(line.map(|point| Circle::new(point, POINT_RADIUS, row.color.filled())))?;
    Ok(())
}
