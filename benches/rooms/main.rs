//! Loads a server that it starts on loopback, and prints a table of what that costs.
//!
//! Run `cargo bench --profile server --no-default-features --features online --bench rooms`, on
//! Linux. The server has one core, and the clients another.

mod player;
mod server;

use std::time::Duration;

use serde_json::{Value, json};
use tokio::{
    task::JoinSet,
    time::{Instant, sleep, sleep_until},
};

use self::{
    player::{MEASURED, Measurements, fill_room},
    server::Server,
};

const PLAYERS: usize = 4;
/// As many as one address may make.
const HEAVY_ROOMS: usize = 16;
/// The time over which the rooms are opened. It is long, so that their walls do not all fall at
/// once, and not round, so that their ticks do not either.
const RAMP: Duration = Duration::from_millis(15_100);
/// The time in which their countdowns then end.
const COUNTDOWN: Duration = Duration::from_secs(6);

/// The level `battle` at ten ticks a second, where nobody dies, so that every room stays full.
fn usual_rules() -> Value {
    let battle = include_str!("../../assets/levels/battle.toml");
    let level = battle.replace("step_ms = 140", "step_ms = 100\npeaceful = true");
    json!({"level": level, "rivals": [], "rounds_to_win": 3})
}

/// The most work that a room can ask for: the largest map, the most food and rivals, the top speed.
fn heavy_rules() -> Value {
    const SIDE: usize = 64;
    let mut map = String::new();
    for row in 0..SIDE {
        let first_cell = if row % 8 == 0 { ">" } else { "." };
        map += &format!("{first_cell}{}\n", ".".repeat(SIDE - 1));
    }
    let level = format!("step_ms = 50\nfood = 50\npeaceful = true\nmap = '''\n{map}'''");
    json!({"level": level, "rivals": vec!["hard"; 7], "rounds_to_win": 3})
}

/// Plays this many rooms at once on a new server, beside this many heavy ones, and prints a row.
async fn measure_load(rooms: u32, heavy_rooms: usize) {
    let server = Server::start();
    let mut idlers = JoinSet::new();
    for _ in 0..heavy_rooms {
        for socket in fill_room(&server, &heavy_rules(), 1).await {
            idlers.spawn(player::idle(socket));
        }
    }

    let began = Instant::now();
    let from = began + RAMP + COUNTDOWN;
    let mut players = JoinSet::new();
    for room in 0..rooms {
        sleep_until(began + RAMP * room / rooms).await;
        for socket in fill_room(&server, &usual_rules(), PLAYERS).await {
            players.spawn(player::play(socket, from));
        }
    }

    sleep_until(from).await;
    let busy_before = server.busy_seconds();
    sleep_until(from + MEASURED).await;
    let busy = (server.busy_seconds() - busy_before) / MEASURED.as_secs_f64();
    let megabytes = server.megabytes();
    assert!(idlers.try_join_next().is_none(), "a heavy room has closed");

    let all = players.join_all().await;
    let mut delays: Vec<Duration> = all
        .iter()
        .flat_map(|player| player.delays.clone())
        .collect();
    delays.sort();
    let percentile = |percent: usize| delays[delays.len() * percent / 100].as_secs_f64() * 1000.0;
    let a_second = |bytes: fn(&Measurements) -> usize| {
        all.iter().map(bytes).sum::<usize>() / all.len() / MEASURED.as_secs() as usize
    };
    println!(
        "| {rooms} | {heavy_rooms} | {:.0}% | {megabytes:.0} MB | {:.1} ms | {:.1} ms | {} | {} |",
        100.0 * busy,
        percentile(50),
        percentile(99),
        a_second(|player| player.bytes_down),
        a_second(|player| player.bytes_up),
    );
}

/// Has 10,000 rooms fill, start a round and be left, and prints the server's memory on the way.
async fn measure_churn() {
    let server = Server::start();
    for room in 1..=10_000 {
        for socket in fill_room(&server, &usual_rules(), PLAYERS).await {
            player::leave(socket).await;
        }

        if room == 100 || room == 10_000 {
            sleep(Duration::from_millis(200)).await;
            println!(
                "after {room} rooms have come and gone: {:.1} MB",
                server.megabytes()
            );
        }
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    server::leave_core_to_server();
    println!(
        "| rooms | heavy rooms | CPU | memory | median delay | 99th percentile | bytes a second to a player | from one |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- | --- |");
    for (rooms, heavy_rooms) in [(50, 0), (250, 0), (500, 0), (1, HEAVY_ROOMS)] {
        measure_load(rooms, heavy_rooms).await;
    }
    measure_churn().await;
}
