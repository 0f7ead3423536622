//! The cube as people are shown it: its [`net`], and moves [`in_words`].

pub mod in_words;
pub mod net;
