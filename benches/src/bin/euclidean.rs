//! Our side of `peers/opencv.py`: times the Euclidean transform of one image, whose zero pixels are the sources.

use std::{error::Error, fs, path::PathBuf, time::Instant};

use barquets_engine::distance::{self, View, ViewMut};
use clap::Parser;

#[derive(Parser)]
struct Arguments {
    /// The width and height of the image.
    side: usize,
    /// The image, with one byte for each pixel and no header.
    image: PathBuf,
    /// Where the squared distances go, each as four bytes, the lowest first.
    output: PathBuf,
    /// How many timings to print, in seconds, after one run to warm up.
    runs: usize,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { side, image, output, runs } = Arguments::parse();
    let pixels = fs::read(image)?;
    let image = View::new(&pixels, side, side, side)?;
    let mut squares = vec![0; image.size().area()];
    for run in 0..=runs {
        let start = Instant::now();
        distance::euclidean_squared_view(image, |&pixel| pixel == 0, ViewMut::new(&mut squares, side, side, side)?)?;
        if run > 0 {
            println!("{}", start.elapsed().as_secs_f64());
        }
    }
    Ok(fs::write(output, squares.into_iter().flat_map(u32::to_le_bytes).collect::<Vec<_>>())?)
}
