//! The addresses at which other devices reach this machine.

use std::net::{IpAddr, SocketAddr};

use if_addrs::get_if_addrs;

use crate::net::{MAX_ADDRESSES, ServerAddress};

/// How the interfaces of containers, virtual machines and VPNs are named. A phone is seldom on those.
const VIRTUAL_NAMES: [&str; 12] = [
    "br-",
    "bridge",
    "docker",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vboxnet",
    "veth",
    "virbr",
    "virtualbox",
    "vm",
];

/// Lists where others reach a server that listens on this address, the likeliest first.
pub(super) fn addresses_for_others(listening: SocketAddr) -> Vec<ServerAddress> {
    if listening.ip().is_loopback() {
        return Vec::new();
    }
    if !listening.ip().is_unspecified() {
        return vec![listening.into()];
    }

    let mut interfaces = get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| {
        // Some virtual interfaces never say that they are up.
        let is_down = interface.oper_status == if_addrs::IfOperStatus::Down;
        let is_heard = interface.ip().is_ipv4() || listening.is_ipv6();
        is_heard && !is_down && !interface.is_loopback() && !interface.is_link_local()
    });
    interfaces.sort_by_key(|interface| rank(&interface.name, interface.ip()));
    interfaces.truncate(MAX_ADDRESSES);

    let mut addresses = Vec::new();
    for interface in interfaces {
        addresses.push(SocketAddr::new(interface.ip(), listening.port()).into());
    }
    addresses
}

/// Sorts real interfaces before virtual ones, and the ranges of home networks before others.
fn rank(name: &str, ip: IpAddr) -> (bool, u8) {
    let name = name.to_lowercase();
    let is_virtual = VIRTUAL_NAMES.iter().any(|start| name.starts_with(start));
    let range = match ip {
        IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168]) => 0,
        IpAddr::V4(ip) if ip.is_private() => 1,
        IpAddr::V4(_) => 2,
        IpAddr::V6(_) => 3,
    };
    (is_virtual, range)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_first_and_virtual_ones_last() {
        let likeliest_first = [
            ("Wi-Fi", "192.168.1.5"),
            ("eth0", "10.0.0.7"),
            ("eth1", "203.0.113.9"),
            ("eth0", "2001:db8::1"),
            ("vEthernet (WSL)", "192.168.80.1"),
            ("docker0", "172.17.0.1"),
            ("tailscale0", "100.64.0.2"),
        ];
        let ranks = likeliest_first.map(|(name, ip)| rank(name, ip.parse().unwrap()));
        assert!(ranks.is_sorted_by(|first, second| first < second));
    }
}
