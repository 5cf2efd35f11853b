//! The steps that follow a step. Nearly every step has one, which needs no allocation.

/// Oldest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Children<Id> {
    None,
    One(Id),
    Many(Vec<Id>),
}

impl<Id: Copy> Children<Id> {
    pub(super) fn push(&mut self, child: Id) {
        match self {
            Children::None => *self = Children::One(child),
            Children::One(first) => *self = Children::Many(vec![*first, child]),
            Children::Many(all) => all.push(child),
        }
    }
}

impl<Id> std::ops::Deref for Children<Id> {
    type Target = [Id];

    fn deref(&self) -> &[Id] {
        match self {
            Children::None => &[],
            Children::One(only) => std::slice::from_ref(only),
            Children::Many(all) => all,
        }
    }
}

impl<Id: Copy> FromIterator<Id> for Children<Id> {
    fn from_iter<I: IntoIterator<Item = Id>>(ids: I) -> Self {
        let mut children = Children::None;
        ids.into_iter().for_each(|id| children.push(id));
        children
    }
}
