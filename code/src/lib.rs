//! Ten contest problems, each climbed from brute force to optimal.
