//! The limits on each address: its connections, its rooms, and its guesses at codes.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

use crate::net::Refusal;

const MAX_CONNECTIONS: usize = 8000;
const CONNECTIONS_PER_ADDRESS: usize = 64;
/// For connections that are not yet a room's. A browser opens six at once.
const DOWNLOADS_PER_ADDRESS: usize = 256;
const ROOMS_PER_ADDRESS: usize = 16;
const WRONG_CODES_A_MINUTE: NonZeroU32 = NonZeroU32::new(10).unwrap();
/// How long an address that has guessed too often can join no room anew. If a right guess still
/// got in, the limit would be none.
const LOCKOUT: Duration = Duration::from_secs(60);
/// How often the addresses that hold nothing are forgotten.
const SWEEP_INTERVAL: Duration = Duration::from_secs(60);

/// A share of the server. It is given back when it is dropped.
pub(super) struct Ticket {
    _counted: Vec<Arc<()>>,
}

/// The heavy rooms of one address hold this in turn, so that together they take one thread at most.
pub(super) type Lane = Arc<tokio::sync::Mutex<()>>;

/// Counts the [`Ticket`]s that are out, as the clones of one `Arc`.
#[derive(Default)]
struct Tickets(Arc<()>);

impl Tickets {
    fn count(&self) -> usize {
        Arc::strong_count(&self.0) - 1
    }

    fn take(&self, limit: usize) -> Result<Arc<()>, Refusal> {
        if self.count() >= limit {
            return Err(Refusal::ServerFull);
        }
        Ok(self.0.clone())
    }
}

/// What is known of one address.
struct Visitor {
    connections: Tickets,
    downloads: Tickets,
    rooms: Tickets,
    lane: Lane,
    wrong_codes: DefaultDirectRateLimiter,
    locked_until: Instant,
    seen_at: Instant,
}

/// Decides whether an address may have more.
#[derive(Default)]
pub(super) struct Gate {
    all_connections: Tickets,
    visitors: Mutex<Visitors>,
}

#[derive(Default)]
struct Visitors {
    by_address: HashMap<IpAddr, Visitor>,
    swept_at: Option<Instant>,
}

impl Gate {
    pub fn admit_connection(&self, address: IpAddr) -> Result<Ticket, Refusal> {
        let limit = limit_for(address, CONNECTIONS_PER_ADDRESS);
        let own = self.with_visitor(address, |visitor| visitor.connections.take(limit))?;
        let shared = self.all_connections.take(MAX_CONNECTIONS)?;
        Ok(Ticket {
            _counted: vec![own, shared],
        })
    }

    pub fn admit_download(&self, address: IpAddr) -> Result<Ticket, Refusal> {
        let limit = limit_for(address, DOWNLOADS_PER_ADDRESS);
        let own = self.with_visitor(address, |visitor| visitor.downloads.take(limit))?;
        Ok(Ticket {
            _counted: vec![own],
        })
    }

    pub fn lane_of(&self, address: IpAddr) -> Lane {
        self.with_visitor(address, |visitor| visitor.lane.clone())
    }

    pub fn admit_room(&self, address: IpAddr) -> Result<Ticket, Refusal> {
        let limit = limit_for(address, ROOMS_PER_ADDRESS);
        let own = self.with_visitor(address, |visitor| visitor.rooms.take(limit))?;
        Ok(Ticket {
            _counted: vec![own],
        })
    }

    /// Whether an address has guessed too often to be let into a room where it has no place yet.
    pub fn is_locked_out(&self, address: IpAddr) -> bool {
        self.with_visitor(address, |visitor| Instant::now() < visitor.locked_until)
    }

    pub fn count_wrong_code(&self, address: IpAddr) {
        self.with_visitor(address, |visitor| {
            if visitor.wrong_codes.check().is_err() {
                visitor.locked_until = Instant::now() + LOCKOUT;
            }
        });
    }

    fn with_visitor<T>(&self, address: IpAddr, action: impl FnOnce(&mut Visitor) -> T) -> T {
        let now = Instant::now();
        let mut visitors = self.visitors.lock().expect("nothing panics with the lock");
        if visitors
            .swept_at
            .is_none_or(|swept_at| now >= swept_at + SWEEP_INTERVAL)
        {
            visitors.swept_at = Some(now);
            visitors.by_address.retain(|_, visitor| {
                let holds_something =
                    visitor.connections.count() + visitor.downloads.count() + visitor.rooms.count()
                        > 0;
                holds_something || now < visitor.seen_at + LOCKOUT
            });
        }

        let visitor = visitors
            .by_address
            .entry(household_of(address))
            .or_insert_with(|| Visitor {
                connections: Tickets::default(),
                downloads: Tickets::default(),
                rooms: Tickets::default(),
                lane: Lane::default(),
                wrong_codes: RateLimiter::direct(Quota::per_minute(WRONG_CODES_A_MINUTE)),
                locked_until: now,
                seen_at: now,
            });
        visitor.seen_at = now;
        action(visitor)
    }
}

/// The server's own machine may use all of it.
fn limit_for(address: IpAddr, usual: usize) -> usize {
    if address.to_canonical().is_loopback() {
        usize::MAX
    } else {
        usual
    }
}

/// Returns what an address is counted under. With IPv6, one household has a whole /64 to choose from.
fn household_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    #[test]
    fn an_address_has_a_share_of_the_rooms_and_gets_back_what_it_gives_up() {
        let gate = Gate::default();
        let mut tickets = Vec::new();
        for host in 0..16 {
            tickets.push(
                gate.admit_room(address(&format!("2001:db8::{host}")))
                    .unwrap(),
            );
        }
        assert!(gate.admit_room(address("2001:db8::ffff")).is_err());
        assert!(gate.admit_room(address("2001:db8:0:1::1")).is_ok());

        tickets.pop();
        assert!(gate.admit_room(address("2001:db8::ffff")).is_ok());
    }

    #[test]
    fn an_address_has_a_share_of_the_connections() {
        let gate = Gate::default();
        let connect = || gate.admit_connection(address("192.0.2.1"));
        let tickets: Vec<_> = (0..70).map_while(|_| connect().ok()).collect();
        assert_eq!(tickets.len(), 64);
    }
}
