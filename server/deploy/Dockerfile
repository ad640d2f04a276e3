# The server. From the repository's root: docker build --file server/deploy/Dockerfile --tag missile-crisis .

FROM docker.io/library/rust:1.95-bookworm AS build
COPY . /source
RUN cargo install --locked --path /source/server --root /out

FROM docker.io/library/debian:bookworm-slim
# curl checks the server's health, and the certificates are for a database's TLS.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && install --directory --owner 1962 --group 1962 --mode 700 /data
COPY --from=build /out/bin/missile-crisis-server /usr/local/bin/
USER 1962:1962
ENV MISSILE_CRISIS_DATA=/data
VOLUME /data
EXPOSE 1962
HEALTHCHECK --interval=10s --timeout=5s CMD curl --silent --fail --noproxy '*' http://127.0.0.1:1962/healthz
ENTRYPOINT ["missile-crisis-server"]
