// A wrong solution to the Circle Game, for the judge to catch.

// ANCHOR: seat
fn seat(n: u64, m: u64, k: u64, x: u64) -> u64 {
    let rounds = 10_u64.pow(k as u32);
    (x + m * rounds) % n
}
// ANCHOR_END: seat

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    let mut next = || numbers.next().unwrap();
    println!("{}", seat(next(), next(), next(), next()));
}
