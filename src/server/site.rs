//! Serving the browser version, so that a visitor always gets the files that are there now.

use std::path::Path;

use axum::{
    Router,
    extract::Request,
    http::{HeaderValue, StatusCode, Uri, header},
    middleware::{self, Next},
    response::{Html, Response},
    routing::get,
};
use tower_http::services::ServeDir;

use crate::assets;

/// Serves a folder or, with none, a page that says how to get one.
pub(super) fn routes(folder: Option<&Path>) -> Router {
    let routes = match folder {
        Some(folder) => {
            let files = ServeDir::new(folder)
                .precompressed_br()
                .precompressed_gzip()
                .fallback(get(built_in_font));
            Router::new().fallback_service(files)
        }
        None => {
            let page = (
                StatusCode::NOT_FOUND,
                Html(include_str!("../../web/no-site.html")),
            );
            Router::new().route("/", get(page))
        }
    };
    routes.layer(middleware::from_fn(keep_fresh))
}

/// Serves one of the site's fonts from the game itself, so that a download need not hold it twice.
async fn built_in_font(uri: Uri) -> Result<&'static [u8], StatusCode> {
    let path = uri
        .path()
        .strip_prefix("/assets/")
        .filter(|path| path.ends_with(".ttf"));
    path.and_then(assets::find).ok_or(StatusCode::NOT_FOUND)
}

/// Has browsers ask at each visit whether a file has changed, and answers by its `ETag` alone.
/// By its date, a release that was rolled back would count as unchanged.
async fn keep_fresh(mut request: Request, next: Next) -> Response {
    request.headers_mut().remove(header::IF_MODIFIED_SINCE);
    let mut response = next.run(request).await;
    let no_cache = HeaderValue::from_static("no-cache");
    response
        .headers_mut()
        .insert(header::CACHE_CONTROL, no_cache);
    response
}
