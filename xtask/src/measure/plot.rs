//! The plot of the kraken search's cost and yield.

use anyhow::Result;
use plotters::prelude::*;

pub(super) struct Point {
    pub(super) value: u32,
    pub(super) millis: f64,
    pub(super) eliminations: usize,
}

/// A column for each named series, with its cost above its yield.
pub(super) fn draw(panels: &[(&str, Vec<Point>)]) -> Result<String> {
    type Measure = fn(&Point) -> f64;
    let rows: [(&str, Measure, RGBColor, usize); 2] = [
        (
            "ms a position",
            |point| point.millis,
            RGBColor(0, 114, 178),
            2,
        ),
        (
            "eliminations",
            |point| point.eliminations as f64,
            RGBColor(213, 94, 0),
            0,
        ),
    ];
    let mut svg = String::new();
    {
        let canvas = SVGBackend::with_string(&mut svg, (960, 480)).into_drawing_area();
        canvas.fill(&WHITE)?;
        let charts = rows
            .iter()
            .flat_map(|row| panels.iter().map(move |panel| (row, panel)));
        for (area, (&(unit, measure, color, decimals), (name, points))) in
            canvas.split_evenly((2, panels.len())).iter().zip(charts)
        {
            let top = panels
                .iter()
                .flat_map(|(_, points)| points)
                .map(measure)
                .fold(0.0, f64::max)
                * 1.1;
            let line = || points.iter().map(|point| (point.value, measure(point)));
            let span = points[0].value..points[points.len() - 1].value.max(points[0].value + 1);
            let mut chart = ChartBuilder::on(area)
                .margin(14)
                .x_label_area_size(40)
                .y_label_area_size(56)
                .build_cartesian_2d(span, 0.0..top)?;
            chart
                .configure_mesh()
                .light_line_style(TRANSPARENT)
                .x_labels(points.len().min(8))
                .y_labels(5)
                .y_label_formatter(&|value| format!("{value:.decimals$}"))
                .label_style(("sans-serif", 15))
                .x_desc(*name)
                .y_desc(unit)
                .draw()?;
            chart.draw_series(LineSeries::new(line(), color.stroke_width(2)))?;
            chart.draw_series(line().map(|point| Circle::new(point, 3, color.filled())))?;
        }
        canvas.present()?;
    }
    Ok(svg)
}
