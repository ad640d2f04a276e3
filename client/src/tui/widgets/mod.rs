pub mod big;
pub mod board;
pub mod chrome;
pub mod pegs;
pub mod qr;
pub mod scene;
