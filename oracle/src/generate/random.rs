//! Choices that cannot fail. Once the bytes run out, each gives its first and plainest option.

use arbitrary::Unstructured;

pub struct Random<'a, 'bytes>(&'a mut Unstructured<'bytes>);

impl<'a, 'bytes> Random<'a, 'bytes> {
    pub fn new(bytes: &'a mut Unstructured<'bytes>) -> Self {
        Self(bytes)
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        // A fixed width, so that a seed means the same on every platform.
        self.0.int_in_range(low as u32..=high as u32).map_or(low, |number| number as usize)
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.between(0, count.saturating_sub(1))
    }

    /// Like [`Random::between`], but leaning to `low`.
    pub fn few(&mut self, low: usize, high: usize) -> usize {
        self.between(low, high).min(self.between(low, high))
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == count - 1
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    pub fn weighted<T: Copy>(&mut self, options: &[T], weight: impl Fn(T) -> usize) -> T {
        let mut left = self.below(options.iter().copied().map(&weight).sum());
        for &option in options {
            if left < weight(option) {
                return option;
            }
            left -= weight(option);
        }
        options[0]
    }

    pub fn char_between(&mut self, low: char, high: char) -> char {
        char::from_u32(self.between(low as usize, high as usize) as u32).unwrap_or(low)
    }

    pub fn byte(&mut self) -> u8 {
        self.between(0, u8::MAX.into()) as u8
    }
}
