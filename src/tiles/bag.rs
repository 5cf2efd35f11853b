//! The bag: tiles in the order that they will be drawn.

use super::{Rng, Seed, Tile, Tiles};

/// The order is settled in advance, so undoing a move and making it again draws the same tiles.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bag {
    /// The next tile to be drawn comes first.
    order: Vec<Tile>,
    /// This many tiles at the front were fixed by the player, and nothing is mixed in among them.
    fixed: usize,
    /// The generator's whole state: the next shuffle uses `seed.part(shuffles)`.
    seed: Seed,
    shuffles: u64,
}

impl Bag {
    pub fn shuffled(tiles: &Tiles, seed: Seed) -> Bag {
        let mut order = tiles.tiles().to_vec();
        Rng::new(seed).shuffle(&mut order);
        Bag::in_order(order, seed)
    }

    /// A bag that has not been drawn from yet.
    pub fn in_order(order: Vec<Tile>, seed: Seed) -> Bag {
        Bag { order, fixed: 0, seed, shuffles: 0 }
    }

    /// A bag as a save holds it; `progress` is what [`Bag::progress`] gave.
    pub fn restored(order: Vec<Tile>, seed: Seed, progress: (usize, u64)) -> Option<Bag> {
        let (fixed, shuffles) = progress;
        (fixed <= order.len()).then_some(Bag { order, fixed, seed, shuffles })
    }

    /// How many draws are fixed, and how often it has been shuffled.
    pub fn progress(&self) -> (usize, u64) {
        (self.fixed, self.shuffles)
    }

    pub fn order(&self) -> &[Tile] {
        &self.order
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn len(&self) -> usize {
        self.order.len()
    }

    pub fn contents(&self) -> Tiles {
        self.order.iter().copied().collect()
    }

    /// Takes out the first such tile, as a draw does. Says whether there was one.
    pub fn draw(&mut self, tile: Tile) -> bool {
        let place = self.order.iter().position(|&next| next == tile);
        place.map(|place| self.remove(place)).is_some()
    }

    /// Takes out the last such tile, which disturbs the coming draws least.
    pub fn pick_out(&mut self, tile: Tile) -> bool {
        let place = self.order.iter().rposition(|&next| next == tile);
        place.map(|place| self.remove(place)).is_some()
    }

    fn remove(&mut self, place: usize) {
        self.order.remove(place);
        self.fixed -= usize::from(place < self.fixed);
    }

    /// Puts tiles at the very back; [`Bag::reshuffled`] then mixes them in.
    pub fn put_back(&mut self, tiles: impl IntoIterator<Item = Tile>) {
        self.order.extend(tiles);
    }

    /// The order after moving the last `count` tiles to random places behind the fixed ones.
    pub fn reshuffled(&self, count: usize) -> Vec<Tile> {
        let mut rng = Rng::new(self.seed.part(self.shuffles));
        let settled = self.len().saturating_sub(count).max(self.fixed);
        let mut order = self.order[..settled].to_vec();
        for &tile in &self.order[settled..] {
            order.insert(self.fixed + rng.below(order.len() - self.fixed + 1), tile);
        }
        order
    }

    /// Adopts a shuffled order and advances the generator. Refuses an order of other tiles.
    pub fn reorder(&mut self, order: &[Tile]) -> bool {
        let same = order.iter().copied().collect::<Tiles>() == self.contents();
        if same {
            self.order = order.to_vec();
            self.shuffles += 1;
        }
        same
    }

    /// Brings these tiles to the front, or gives the first that the bag lacks.
    pub fn fix_draws(&mut self, tiles: &[Tile]) -> Result<(), Tile> {
        let mut rest = self.clone();
        if let Some(&lacking) = tiles.iter().find(|&&tile| !rest.draw(tile)) {
            return Err(lacking);
        }
        self.order = [tiles, &rest.order].concat();
        self.fixed = tiles.len();
        Ok(())
    }
}
