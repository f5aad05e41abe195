"""Answering only this machine's user, through our own pages."""

from flask import Flask, Response, abort, request

LOOPBACK = "127.0.0.1"
_HEADERS = {
    # Styles carry packs' colours and icons. No script runs but our own file.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src data:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def guard(app: Flask) -> None:
    app.config["TRUSTED_HOSTS"] = [LOOPBACK, "localhost"]

    @app.before_request
    def refuse_other_sites() -> None:
        """Another port of this machine is another site too."""
        ours, headers = request.host_url, request.headers
        if (
            headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
            or headers.get("Origin", ours[:-1]) != ours[:-1]
            or not headers.get("Referer", ours).startswith(ours)
        ):
            abort(403)

    @app.after_request
    def confine(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response
