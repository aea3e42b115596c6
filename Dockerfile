FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm pack

FROM node:22-slim
RUN --mount=from=build,source=/source,target=/source \
    npm install --global /source/president-*.tgz && npm cache clean --force && install --directory --owner=node /data
USER node
ENV DATA_DIR=/data
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD node -e "fetch('http://127.0.0.1:${PORT:-3000}/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"
CMD ["president"]
