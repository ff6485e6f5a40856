//! The house rules compared.

use serde::Serialize;

use super::figures::{ChartView, TableView};
use crate::document::HouseRules;
use crate::render::chart::Chart;
use crate::render::text::house_rules::cells;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct HouseRulesView {
    summary: TableView,
    charts: [ChartView; 2],
}

impl HouseRulesView {
    pub(super) fn new(all: &HouseRules) -> Self {
        Self {
            summary: cells(all, false).into(),
            charts: Chart::of_house_rules(all).map(ChartView::from),
        }
    }
}
