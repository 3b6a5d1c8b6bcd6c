//! Games that met a fault of the first rules.
