//! Ridge regression over sparse rows, solved by conjugate gradients.

use crate::engine::SearchControl;

const ITERATIONS: usize = 80;

/// A feature's number and its amount.
pub type Term = (u32, f32);

#[derive(Clone, Copy)]
struct Row {
    terms: u16,
    /// How many rows are compared with each other from this one on; 0 for a row that stands alone.
    group_size: u16,
    target: f32,
    weight: f32,
}

#[derive(Default)]
pub struct Regression {
    terms: Vec<Term>,
    rows: Vec<Row>,
}

/// How the features' weights are made up: each is the sum of some parts, which features may share.
/// Parts shared widely carry what is seen seldom.
pub struct Parts {
    /// By feature.
    pub of_feature: Vec<Vec<u32>>,
    /// Each part is pulled towards zero as this many rows with a target of zero would pull it.
    pub ridge: f64,
}

impl Parts {
    pub fn unshared(features: usize, ridge: f64) -> Parts {
        Parts { of_feature: (0..features as u32).map(|own| vec![own]).collect(), ridge }
    }

    fn to_features(&self, by_part: &[f64]) -> Vec<f64> {
        let sum = |parts: &Vec<u32>| parts.iter().map(|&part| by_part[part as usize]).sum();
        self.of_feature.iter().map(sum).collect()
    }

    fn to_parts(&self, by_feature: &[f64]) -> Vec<f64> {
        let count = self.of_feature.iter().flatten().max().map_or(0, |&last| last as usize + 1);
        let mut sums = vec![0.0; count];
        for (parts, amount) in self.of_feature.iter().zip(by_feature) {
            parts.iter().for_each(|&part| sums[part as usize] += amount);
        }
        sums
    }
}

impl Regression {
    pub fn add(&mut self, terms: &[Term], target: f64, weight: f64) {
        self.terms.extend(terms);
        let (terms, target, weight) = (terms.len() as u16, target as f32, weight as f32);
        self.rows.push(Row { terms, group_size: 0, target, weight });
    }

    /// Adds rows of which only the differences count, so that whatever they share drops out.
    pub fn compare(&mut self, group: &[(Vec<Term>, f64)]) {
        let first = self.rows.len();
        group.iter().for_each(|(terms, target)| self.add(terms, *target, 1.0));
        self.rows[first..].iter_mut().take(1).for_each(|row| row.group_size = group.len() as u16);
    }

    pub fn append(&mut self, other: Regression) {
        self.terms.extend(other.terms);
        self.rows.extend(other.rows);
    }

    /// For each feature, the sum over the rows of its amount times the row's weight and `value`.
    /// Within a compared group, its mean value is taken off.
    fn gather(
        &self,
        features: usize,
        control: SearchControl,
        value: impl Fn(&[Term], f64) -> f64,
    ) -> Vec<f64> {
        let (mut sums, mut group) = (vec![0.0; features], Vec::new());
        let (mut terms, mut rows) = (&self.terms[..], &self.rows[..]);
        while let Some(first) = rows.first()
            && !control.is_stopped()
        {
            group.clear();
            for row in rows.split_off(..first.group_size.max(1).into()).unwrap_or_default() {
                let own = terms.split_off(..row.terms.into()).unwrap_or_default();
                group.push((own, value(own, row.target.into()), f64::from(row.weight)));
            }
            let total: f64 = group.iter().map(|&(_, value, _)| value).sum();
            let mean = if first.group_size > 0 { total / group.len() as f64 } else { 0.0 };
            for &(terms, value, weight) in &group {
                for &(feature, amount) in terms {
                    sums[feature as usize] += (value - mean) * weight * f64::from(amount);
                }
            }
        }
        sums
    }

    /// The weight of each feature. When stopped, it gives those of the last whole step.
    pub fn solve(&self, parts: &Parts, control: SearchControl) -> Vec<f64> {
        let features = parts.of_feature.len();
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        let mut residual = parts.to_parts(&self.gather(features, control, |_, target| target));
        // Scaling each part's step by how much of it was seen makes the steps converge sooner.
        let mut seen = vec![0.0; features];
        for &(feature, amount) in self.terms.iter().take_while(|_| !control.is_stopped()) {
            seen[feature as usize] += f64::from(amount * amount);
        }
        let seen = parts.to_parts(&seen);
        let (mut weights, mut direction) = (vec![0.0; seen.len()], vec![0.0; seen.len()]);
        let mut previous = f64::INFINITY;
        for _ in 0..ITERATIONS {
            let scaled = residual.iter().zip(&seen).map(|(left, seen)| left / (seen + parts.ridge));
            let scaled: Vec<f64> = scaled.collect();
            let size = dot(&residual, &scaled);
            direction.iter_mut().for_each(|direction| *direction *= size / previous);
            add_times(&mut direction, 1.0, &scaled);
            let by_feature = parts.to_features(&direction);
            let image = self.gather(features, control, |terms, _| predict(terms, &by_feature));
            if size < 1e-6 || control.is_stopped() {
                break;
            }
            let mut image = parts.to_parts(&image);
            add_times(&mut image, parts.ridge, &direction);
            let step = size / dot(&direction, &image);
            add_times(&mut weights, step, &direction);
            add_times(&mut residual, -step, &image);
            previous = size;
        }
        parts.to_features(&weights)
    }
}

fn add_times(sums: &mut [f64], times: f64, amounts: &[f64]) {
    sums.iter_mut().zip(amounts).for_each(|(sum, amount)| *sum += times * amount);
}

pub fn predict(terms: &[Term], weights: &[f64]) -> f64 {
    terms.iter().map(|&(feature, x)| f64::from(x) * weights[feature as usize]).sum()
}
