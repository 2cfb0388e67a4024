//! Pictures and quoted values, made from real runs.
