//! Ridge regression over sparse rows, solved by conjugate gradients.

use crate::engine::Watch;

const ITERATIONS: usize = 80;

/// A feature's number and its amount.
pub type Term = (u32, f32);

#[derive(Default)]
pub struct Regression {
    terms: Vec<Term>,
    /// For each row: where its terms end, its target and its weight.
    rows: Vec<(usize, f32, f32)>,
}

impl Regression {
    pub fn add(&mut self, terms: impl IntoIterator<Item = Term>, target: f64, weight: f64) {
        self.terms.extend(terms);
        self.rows.push((self.terms.len(), target as f32, weight as f32));
    }

    /// Adds `amount(terms, target) * weight` times each row to `sums`.
    fn gather(&self, sums: &mut [f64], amount: impl Fn(&[Term], f64) -> f64) {
        let mut start = 0;
        for &(end, target, weight) in &self.rows {
            let terms = &self.terms[std::mem::replace(&mut start, end)..end];
            let amount = amount(terms, target.into()) * f64::from(weight);
            terms.iter().for_each(|&(feature, x)| sums[feature as usize] += amount * f64::from(x));
        }
    }

    /// `ridge[n]` pulls weight `n` towards zero as that many rows with a target of zero would.
    pub fn solve(&self, ridge: &[f64], watch: Watch) -> Vec<f64> {
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        let (mut weights, mut residual, mut diagonal) =
            (vec![0.0; ridge.len()], vec![0.0; ridge.len()], ridge.to_vec());
        self.gather(&mut residual, |_, target| target);
        let mut start = 0;
        for &(end, _, weight) in &self.rows {
            let terms = &self.terms[std::mem::replace(&mut start, end)..end];
            terms
                .iter()
                .for_each(|&(feature, x)| diagonal[feature as usize] += f64::from(weight * x * x));
        }
        let (mut direction, mut previous) = (vec![0.0; ridge.len()], f64::INFINITY);
        for _ in 0..ITERATIONS {
            let scaled: Vec<f64> = residual
                .iter()
                .zip(&diagonal)
                .map(|(residual, diagonal)| residual / diagonal)
                .collect();
            let size = dot(&residual, &scaled);
            if size < 1e-9 || watch.is_stopped() {
                break;
            }
            direction
                .iter_mut()
                .zip(&scaled)
                .for_each(|(direction, scaled)| *direction = scaled + *direction * size / previous);
            let mut image: Vec<f64> =
                direction.iter().zip(ridge).map(|(direction, ridge)| direction * ridge).collect();
            self.gather(&mut image, |terms, _| predict(terms, &direction));
            let step = size / dot(&direction, &image);
            weights
                .iter_mut()
                .zip(&direction)
                .for_each(|(weight, direction)| *weight += step * direction);
            residual.iter_mut().zip(&image).for_each(|(residual, image)| *residual -= step * image);
            previous = size;
        }
        weights
    }
}

pub fn predict(terms: &[Term], weights: &[f64]) -> f64 {
    terms.iter().map(|&(feature, x)| f64::from(x) * weights[feature as usize]).sum()
}
