//! The tests of the public interface. They are one program, which builds much faster than one for each file.

mod building;
mod conventions;
mod geometry;
mod paths;
mod rearranging;
mod serde;
mod text;
