//! Union-find: sets that can be merged, and asked whether two items are in the same one.

/// The items `0..count`, divided into sets. Each set is a tree, named by its root.
///
/// ```
/// let mut sets = code::toolbox::union_find::UnionFind::new(4);
/// sets.union(0, 2);
/// assert_eq!(sets.find(0), sets.find(2));
/// assert_ne!(sets.find(0), sets.find(1));
/// ```
#[derive(Clone, Debug)]
// ANCHOR: sets
pub struct UnionFind {
    /// A root is its own parent.
    parent: Vec<u32>,
    /// For a root, how many items its set has.
    size: Vec<u32>,
}

impl UnionFind {
    /// `count` items, each in a set of its own. Panics unless `count` fits 32 bits.
    pub fn new(count: usize) -> Self {
        let end = u32::try_from(count).expect("items are numbered in 32 bits");
        UnionFind { parent: (0..end).collect(), size: vec![1; count] }
    }
}
// ANCHOR_END: sets

/// What a union did: it hung one root under another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// ANCHOR: union
pub struct Link {
    /// The root of the merged set.
    pub root: usize,
    /// The root of the other set, until now.
    pub child: usize,
}

// ANCHOR_END: union
impl UnionFind {
    /// The root of the set that holds `item`, in O(log n) time at worst.
    ///
    /// ```
    /// assert_eq!(code::toolbox::union_find::UnionFind::new(4).find(3), 3);
    /// ```
    #[inline]
    // ANCHOR: find
    pub fn find(&mut self, mut item: usize) -> usize {
        loop {
            let parent = self.parent[item];
            let grandparent = self.parent[parent as usize];
            if parent == grandparent {
                return parent as usize;
            }
            self.parent[item] = grandparent;
            item = grandparent as usize;
        }
    }
    // ANCHOR_END: find

    /// Every item's root. It hangs each item straight under its root, so the parents are the answer.
    ///
    /// ```
    /// let mut sets = code::toolbox::union_find::UnionFind::new(5);
    /// for (a, b) in [(0, 1), (2, 3), (0, 2)] {
    ///     sets.union(a, b);
    /// }
    /// assert_eq!(sets.roots(), [0, 0, 0, 0, 4]);
    /// ```
    pub fn roots(&mut self) -> &[u32] {
        for item in 0..self.parent.len() {
            self.parent[item] = self.find(item) as u32;
        }
        &self.parent
    }

    /// The trees as they stand: each item's parent.
    ///
    /// ```
    /// let mut sets = code::toolbox::union_find::UnionFind::new(3);
    /// sets.union(1, 2);
    /// assert_eq!(sets.parents(), [0, 1, 1]);
    /// ```
    pub fn parents(&self) -> &[u32] {
        &self.parent
    }
}

// ANCHOR: union
impl UnionFind {
    /// Merges the sets of `a` and `b`, unless they are one set already.
    #[inline(always)]
    pub fn union(&mut self, a: usize, b: usize) -> Option<Link> {
        let (a, b) = (self.find(a), self.find(b));
        if a == b {
            return None;
        }
        let (root, child) = if self.size[a] < self.size[b] { (b, a) } else { (a, b) };
        self.parent[child] = root as u32;
        self.size[root] += self.size[child];
        Some(Link { root, child })
    }
}
// ANCHOR_END: union
