SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE TYPE public."TableStatus" AS ENUM (
    'waiting',
    'playing',
    'paused',
    'closed'
);
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public."ChatLine" (
    id text NOT NULL,
    "tableId" text NOT NULL,
    "userId" text NOT NULL,
    channel text NOT NULL,
    text text NOT NULL,
    forfeit boolean NOT NULL,
    "saidAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
CREATE TABLE public."ExternalAccount" (
    provider text NOT NULL,
    subject text NOT NULL,
    "userId" text NOT NULL
);
CREATE TABLE public."Move" (
    "tableId" text NOT NULL,
    "stateId" integer NOT NULL,
    player smallint NOT NULL,
    name text NOT NULL,
    args jsonb NOT NULL,
    "madeAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
CREATE TABLE public."Round" (
    id text NOT NULL,
    "seriesId" text NOT NULL,
    number integer NOT NULL,
    "isPublic" boolean NOT NULL,
    record jsonb NOT NULL,
    "playerIds" text[],
    places jsonb NOT NULL,
    "endedAt" timestamp(3) with time zone NOT NULL
);
CREATE TABLE public."RuleSet" (
    "userId" text NOT NULL,
    name text NOT NULL,
    preset text NOT NULL,
    rules jsonb NOT NULL
);
CREATE TABLE public."Secret" (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public."Series" (
    id text NOT NULL,
    "tableId" text NOT NULL,
    "isPublic" boolean NOT NULL,
    rated boolean NOT NULL,
    settings jsonb NOT NULL,
    standings jsonb NOT NULL,
    "roundsPlayed" integer NOT NULL,
    "startedAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "endedAt" timestamp(3) with time zone
);
CREATE TABLE public."SeriesPlayer" (
    "seriesId" text NOT NULL,
    "userId" text NOT NULL,
    "isPublic" boolean NOT NULL,
    "joinedAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "ratingBefore" integer,
    "ratingAfter" integer,
    "ratedAt" timestamp(3) with time zone
);
CREATE TABLE public."SignIn" (
    id text NOT NULL,
    "userId" text NOT NULL,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
CREATE TABLE public."Sitting" (
    "userId" text NOT NULL,
    "tableId" text NOT NULL
);
CREATE TABLE public."Table" (
    id text NOT NULL,
    "stateId" integer NOT NULL,
    state text NOT NULL,
    "dueAt" timestamp(3) with time zone,
    status public."TableStatus" NOT NULL,
    "isPublic" boolean NOT NULL,
    listing jsonb NOT NULL,
    company integer NOT NULL,
    "userIds" text[],
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
CREATE TABLE public."TransferLink" (
    "tokenHash" text NOT NULL,
    "userId" text NOT NULL,
    "expiresAt" timestamp(3) with time zone NOT NULL
);
CREATE TABLE public."User" (
    id text NOT NULL,
    name text NOT NULL,
    "nameKey" text,
    "passwordHash" text,
    moderator boolean DEFAULT false NOT NULL,
    "bannedAt" timestamp(3) with time zone,
    "createdAt" timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    mu double precision,
    sigma double precision,
    "ratedSeries" integer DEFAULT 0 NOT NULL,
    established boolean DEFAULT false NOT NULL,
    "asPresident" integer DEFAULT 0 NOT NULL,
    "asVicePresident" integer DEFAULT 0 NOT NULL,
    "asCitizen" integer DEFAULT 0 NOT NULL,
    "asViceScum" integer DEFAULT 0 NOT NULL,
    "asScum" integer DEFAULT 0 NOT NULL,
    streak integer DEFAULT 0 NOT NULL,
    "bestStreak" integer DEFAULT 0 NOT NULL
);
CREATE TABLE public._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);
INSERT INTO public."ChatLine" VALUES ('0tbnn0yaz4s1xq74', '94z12vq4hzypfddd', 'tyb00xqwafajwers', 'players', 'Good luck 🃏', false, '2026-12-31 22:19:51.603+00');
INSERT INTO public."ExternalAccount" VALUES ('github', '7', 'kmr88n130a1yt4gc');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 1, 8, 'sit', '{"identity": {"id": "kmr88n130a1yt4gc", "name": "Zoë", "guest": false, "nameKey": "zoë"}}', '2026-12-31 22:19:46.091+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 2, 8, 'sit', '{"identity": {"id": "j8hdfy8mxyrxx75d", "name": "健", "guest": false, "nameKey": "健"}}', '2026-12-31 22:19:46.299+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 3, 8, 'start', '{"asker": "tyb00xqwafajwers", "seriesId": "4jcptj96apkk46e4"}', '2026-12-31 22:19:46.43+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 4, 8, 'deal', '{"deal": 1, "pack": ["KD", "3S", "2H", "QH", "QS", "5H", "7D", "4C", "7C", "TS", "AC", "JC", "9C", "QD", "8C", "JH", "5S", "9D", "TC", "9S", "QC", "TH", "KS", "2S", "AS", "JD", "TD", "8D", "3C", "7S", "KC", "KH", "4S", "7H", "6C", "9H", "3H", "6D", "JS", "4D", "3D", "AD", "5C", "6S", "2D", "8H", "4H", "5D", "6H", "AH", "2C", "8S"], "dealer": 0, "roundId": "3v3z74544te9d76y"}', '2026-12-31 22:19:46.47+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 5, 2, 'play', '{"cards": ["3C", "3D", "3S"], "decision": "1:2:turn:0"}', '2026-12-31 22:19:46.535+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 6, 0, 'play', '{"cards": ["2C", "2D", "2H"], "decision": "1:0:turn:1"}', '2026-12-31 22:19:46.569+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 7, 1, 'pass', '{"by": "table", "cards": [], "decision": "1:1:turn:2"}', '2026-12-31 22:19:46.614+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 8, 2, 'pass', '{"decision": "1:2:turn:3"}', '2026-12-31 22:19:46.633+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 9, 0, 'play', '{"cards": ["4S"], "decision": "1:0:turn:4"}', '2026-12-31 22:19:46.657+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 10, 1, 'play', '{"cards": ["5C"], "decision": "1:1:turn:5"}', '2026-12-31 22:19:46.679+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 11, 2, 'play', '{"cards": ["6C"], "decision": "1:2:turn:6"}', '2026-12-31 22:19:46.686+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 12, 0, 'play', '{"cards": ["7C"], "decision": "1:0:turn:7"}', '2026-12-31 22:19:46.712+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 13, 1, 'play', '{"cards": ["8D"], "decision": "1:1:turn:8"}', '2026-12-31 22:19:46.745+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 14, 2, 'play', '{"cards": ["9S"], "decision": "1:2:turn:9"}', '2026-12-31 22:19:46.761+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 15, 0, 'play', '{"cards": ["TD"], "decision": "1:0:turn:10"}', '2026-12-31 22:19:46.77+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 16, 1, 'play', '{"cards": ["JH"], "decision": "1:1:turn:11"}', '2026-12-31 22:19:46.786+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 17, 2, 'play', '{"cards": ["QD"], "decision": "1:2:turn:12"}', '2026-12-31 22:19:46.821+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 18, 0, 'play', '{"cards": ["AD"], "decision": "1:0:turn:13"}', '2026-12-31 22:19:46.835+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 19, 1, 'pass', '{"decision": "1:1:turn:14"}', '2026-12-31 22:19:46.864+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 20, 2, 'pass', '{"decision": "1:2:turn:15"}', '2026-12-31 22:19:46.889+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 21, 0, 'play', '{"cards": ["5D", "5H"], "decision": "1:0:turn:16"}', '2026-12-31 22:19:46.901+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 22, 1, 'play', '{"cards": ["7D", "7H"], "decision": "1:1:turn:17"}', '2026-12-31 22:19:46.919+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 23, 2, 'play', '{"cards": ["KH", "KS"], "decision": "1:2:turn:18"}', '2026-12-31 22:19:46.93+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 24, 0, 'pass', '{"decision": "1:0:turn:19"}', '2026-12-31 22:19:46.975+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 25, 1, 'pass', '{"decision": "1:1:turn:20"}', '2026-12-31 22:19:46.989+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 26, 2, 'play', '{"cards": ["4C", "4H"], "decision": "1:2:turn:21"}', '2026-12-31 22:19:47.031+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 27, 0, 'play', '{"cards": ["9D", "9H"], "decision": "1:0:turn:22"}', '2026-12-31 22:19:47.05+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 28, 1, 'play', '{"cards": ["TC", "TH"], "decision": "1:1:turn:23"}', '2026-12-31 22:19:47.063+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 29, 2, 'play', '{"cards": ["AC", "AH"], "decision": "1:2:turn:24"}', '2026-12-31 22:19:47.085+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 30, 0, 'pass', '{"by": "table", "cards": [], "decision": "1:0:turn:25"}', '2026-12-31 22:19:47.108+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 31, 1, 'pass', '{"decision": "1:1:turn:26"}', '2026-12-31 22:19:47.163+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 32, 2, 'play', '{"cards": ["5S"], "decision": "1:2:turn:27"}', '2026-12-31 22:19:47.21+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 33, 0, 'play', '{"cards": ["7S"], "decision": "1:0:turn:28"}', '2026-12-31 22:19:47.225+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 34, 1, 'play', '{"cards": ["8H"], "decision": "1:1:turn:29"}', '2026-12-31 22:19:47.248+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 35, 2, 'play', '{"cards": ["JD"], "decision": "1:2:turn:30"}', '2026-12-31 22:19:47.257+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 36, 0, 'play', '{"cards": ["QC"], "decision": "1:0:turn:31"}', '2026-12-31 22:19:47.273+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 37, 1, 'play', '{"cards": ["KC"], "decision": "1:1:turn:32"}', '2026-12-31 22:19:47.3+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 38, 2, 'pass', '{"decision": "1:2:turn:33"}', '2026-12-31 22:19:47.324+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 39, 0, 'play', '{"cards": ["2S"], "decision": "1:0:turn:34"}', '2026-12-31 22:19:47.351+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 40, 1, 'pass', '{"by": "table", "cards": [], "decision": "1:1:turn:35"}', '2026-12-31 22:19:47.372+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 41, 0, 'play', '{"cards": ["8C"], "decision": "1:0:turn:36"}', '2026-12-31 22:19:47.409+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 42, 1, 'play', '{"cards": ["9C"], "decision": "1:1:turn:37"}', '2026-12-31 22:19:47.417+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 43, 2, 'play', '{"cards": ["QS"], "decision": "1:2:turn:38"}', '2026-12-31 22:19:47.431+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 44, 0, 'pass', '{"decision": "1:0:turn:39"}', '2026-12-31 22:19:47.449+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 45, 1, 'play', '{"cards": ["KD"], "decision": "1:1:turn:40"}', '2026-12-31 22:19:47.472+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 46, 2, 'pass', '{"decision": "1:2:turn:41"}', '2026-12-31 22:19:47.498+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 47, 1, 'play', '{"cards": ["3H"], "decision": "1:1:turn:42"}', '2026-12-31 22:19:47.515+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 48, 2, 'play', '{"cards": ["6D"], "decision": "1:2:turn:43"}', '2026-12-31 22:19:47.537+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 49, 0, 'play', '{"cards": ["JC"], "decision": "1:0:turn:44"}', '2026-12-31 22:19:47.553+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 50, 1, 'play', '{"cards": ["QH"], "decision": "1:1:turn:45"}', '2026-12-31 22:19:47.576+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 51, 2, 'pass', '{"decision": "1:2:turn:46"}', '2026-12-31 22:19:47.607+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 52, 0, 'pass', '{"decision": "1:0:turn:47"}', '2026-12-31 22:19:47.631+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 53, 1, 'play', '{"cards": ["4D"], "decision": "1:1:turn:48"}', '2026-12-31 22:19:47.645+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 54, 2, 'play', '{"cards": ["6S"], "decision": "1:2:turn:49"}', '2026-12-31 22:19:47.661+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 55, 0, 'play', '{"cards": ["JS"], "decision": "1:0:turn:50"}', '2026-12-31 22:19:47.717+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 56, 8, 'deal', '{"deal": 2, "pack": ["TS", "QS", "6D", "AH", "4C", "5S", "QD", "KC", "3D", "KS", "TD", "AS", "9D", "7C", "6S", "JS", "9C", "2S", "9H", "KD", "2D", "2H", "5C", "3H", "KH", "TH", "3C", "9S", "JC", "5H", "AD", "JD", "AC", "7H", "3S", "JH", "7S", "8S", "5D", "8D", "7D", "8H", "4D", "4S", "QH", "4H", "8C", "6C", "6H", "TC", "2C", "QC"], "dealer": 0, "roundId": "d6q0tcf9897gdfbe"}', '2026-12-31 22:19:47.932+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 57, 2, 'give', '{"cards": ["4D", "4H"], "decision": "2:2:give"}', '2026-12-31 22:19:47.968+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 58, 2, 'play', '{"cards": ["6H"], "decision": "2:2:turn:1"}', '2026-12-31 22:19:47.989+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 122, 2, 'pass', '{"decision": "3:2:turn:14"}', '2026-12-31 22:19:49.565+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 59, 0, 'play', '{"cards": ["7C"], "decision": "2:0:turn:2"}', '2026-12-31 22:19:48.034+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 60, 1, 'play', '{"cards": ["8H"], "decision": "2:1:turn:3"}', '2026-12-31 22:19:48.058+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 61, 2, 'play', '{"cards": ["9D"], "decision": "2:2:turn:4"}', '2026-12-31 22:19:48.07+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 62, 0, 'play', '{"cards": ["TC"], "decision": "2:0:turn:5"}', '2026-12-31 22:19:48.085+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 63, 1, 'play', '{"cards": ["JH"], "decision": "2:1:turn:6"}', '2026-12-31 22:19:48.106+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 64, 2, 'play', '{"cards": ["QC"], "decision": "2:2:turn:7"}', '2026-12-31 22:19:48.131+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 65, 0, 'play', '{"cards": ["KC"], "decision": "2:0:turn:8"}', '2026-12-31 22:19:48.145+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 66, 1, 'play', '{"cards": ["AC"], "decision": "2:1:turn:9"}', '2026-12-31 22:19:48.166+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 67, 2, 'play', '{"cards": ["2D"], "decision": "2:2:turn:10"}', '2026-12-31 22:19:48.18+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 68, 0, 'pass', '{"decision": "2:0:turn:11"}', '2026-12-31 22:19:48.198+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 69, 1, 'pass', '{"decision": "2:1:turn:12"}', '2026-12-31 22:19:48.225+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 70, 2, 'play', '{"cards": ["7H", "7S"], "decision": "2:2:turn:13"}', '2026-12-31 22:19:48.241+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 71, 0, 'play', '{"cards": ["8C", "8S"], "decision": "2:0:turn:14"}', '2026-12-31 22:19:48.266+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 72, 1, 'pass', '{"decision": "2:1:turn:15"}', '2026-12-31 22:19:48.281+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 73, 2, 'play', '{"cards": ["9H", "9S"], "decision": "2:2:turn:16"}', '2026-12-31 22:19:48.334+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 74, 0, 'play', '{"cards": ["TD", "TH"], "decision": "2:0:turn:17"}', '2026-12-31 22:19:48.35+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 75, 2, 'play', '{"cards": ["KH", "KS"], "decision": "2:2:turn:18"}', '2026-12-31 22:19:48.366+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 76, 0, 'pass', '{"decision": "2:0:turn:19"}', '2026-12-31 22:19:48.376+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 77, 2, 'play', '{"cards": ["8D"], "decision": "2:2:turn:20"}', '2026-12-31 22:19:48.403+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 78, 0, 'play', '{"cards": ["9C"], "decision": "2:0:turn:21"}', '2026-12-31 22:19:48.416+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 79, 1, 'play', '{"cards": ["QH"], "decision": "2:1:turn:22"}', '2026-12-31 22:19:48.45+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 80, 2, 'play', '{"cards": ["AD"], "decision": "2:2:turn:23"}', '2026-12-31 22:19:48.464+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 81, 0, 'pass', '{"decision": "2:0:turn:24"}', '2026-12-31 22:19:48.485+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 82, 1, 'play', '{"cards": ["2C"], "decision": "2:1:turn:25"}', '2026-12-31 22:19:48.521+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 83, 2, 'play', '{"cards": ["2H", "2S"], "decision": "2:2:turn:26"}', '2026-12-31 22:19:48.575+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 84, 1, 'pass', '{"by": "table", "cards": [], "decision": "2:1:turn:27"}', '2026-12-31 22:19:48.595+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 85, 2, 'play', '{"cards": ["TS"], "decision": "2:2:turn:28"}', '2026-12-31 22:19:48.615+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 86, 0, 'play', '{"cards": ["JC"], "decision": "2:0:turn:29"}', '2026-12-31 22:19:48.632+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 87, 1, 'play', '{"cards": ["AS"], "decision": "2:1:turn:30"}', '2026-12-31 22:19:48.677+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 88, 2, 'pass', '{"decision": "2:2:turn:31"}', '2026-12-31 22:19:48.693+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 89, 0, 'pass', '{"by": "table", "cards": [], "decision": "2:0:turn:32"}', '2026-12-31 22:19:48.72+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 90, 1, 'play', '{"cards": ["3C", "3D", "3H"], "decision": "2:1:turn:33"}', '2026-12-31 22:19:48.744+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 91, 2, 'pass', '{"decision": "2:2:turn:34"}', '2026-12-31 22:19:48.752+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 92, 0, 'pass', '{"decision": "2:0:turn:35"}', '2026-12-31 22:19:48.776+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 93, 1, 'play', '{"cards": ["4D", "4H"], "decision": "2:1:turn:36"}', '2026-12-31 22:19:48.798+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 94, 2, 'pass', '{"decision": "2:2:turn:37"}', '2026-12-31 22:19:48.809+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 95, 0, 'pass', '{"decision": "2:0:turn:38"}', '2026-12-31 22:19:48.837+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 96, 1, 'play', '{"cards": ["5D", "5H", "5S"], "decision": "2:1:turn:39"}', '2026-12-31 22:19:48.866+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 97, 2, 'pass', '{"decision": "2:2:turn:40"}', '2026-12-31 22:19:48.881+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 98, 0, 'pass', '{"decision": "2:0:turn:41"}', '2026-12-31 22:19:48.91+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 99, 1, 'play', '{"cards": ["6C", "6D", "6S"], "decision": "2:1:turn:42"}', '2026-12-31 22:19:48.927+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 100, 2, 'pass', '{"by": "table", "cards": [], "decision": "2:2:turn:43"}', '2026-12-31 22:19:48.966+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 101, 0, 'pass', '{"decision": "2:0:turn:44"}', '2026-12-31 22:19:48.984+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 102, 2, 'play', '{"cards": ["JS"], "decision": "2:2:turn:45"}', '2026-12-31 22:19:49.007+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 103, 0, 'play', '{"cards": ["QS"], "decision": "2:0:turn:46"}', '2026-12-31 22:19:49.011+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 104, 2, 'play', '{"cards": ["AH"], "decision": "2:2:turn:47"}', '2026-12-31 22:19:49.019+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 105, 0, 'pass', '{"decision": "2:0:turn:48"}', '2026-12-31 22:19:49.033+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 106, 2, 'play', '{"cards": ["QD"], "decision": "2:2:turn:49"}', '2026-12-31 22:19:49.073+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 107, 8, 'deal', '{"deal": 3, "pack": ["QH", "KC", "2D", "4D", "5D", "JH", "9D", "6S", "AS", "7D", "QC", "QD", "AC", "4H", "5H", "KD", "JS", "JC", "AH", "2S", "7C", "QS", "3C", "8D", "6D", "3H", "TC", "2C", "9H", "5C", "KS", "AD", "9S", "5S", "7S", "6C", "8C", "2H", "4C", "JD", "7H", "3S", "8H", "4S", "TH", "KH", "TD", "3D", "TS", "9C", "8S", "6H"], "dealer": 2, "roundId": "c0xg3vns2vz0fayr"}', '2026-12-31 22:19:49.211+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 108, 1, 'give', '{"cards": ["4D", "5S"], "decision": "3:1:give"}', '2026-12-31 22:19:49.244+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 109, 1, 'play', '{"cards": ["6D", "6H"], "decision": "3:1:turn:1"}', '2026-12-31 22:19:49.273+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 110, 2, 'play', '{"cards": ["7H", "7S"], "decision": "3:2:turn:2"}', '2026-12-31 22:19:49.297+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 111, 0, 'play', '{"cards": ["8D", "8S"], "decision": "3:0:turn:3"}', '2026-12-31 22:19:49.309+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 112, 1, 'play', '{"cards": ["QH", "QS"], "decision": "3:1:turn:4"}', '2026-12-31 22:19:49.32+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 113, 2, 'play', '{"cards": ["2H", "2S"], "decision": "3:2:turn:5"}', '2026-12-31 22:19:49.351+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 114, 0, 'pass', '{"by": "table", "cards": [], "decision": "3:0:turn:6"}', '2026-12-31 22:19:49.376+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 115, 1, 'pass', '{"decision": "3:1:turn:7"}', '2026-12-31 22:19:49.394+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 116, 2, 'play', '{"cards": ["3C", "3H"], "decision": "3:2:turn:8"}', '2026-12-31 22:19:49.411+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 117, 0, 'play', '{"cards": ["4C", "4D"], "decision": "3:0:turn:9"}', '2026-12-31 22:19:49.434+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 118, 1, 'play', '{"cards": ["8C", "8H"], "decision": "3:1:turn:10"}', '2026-12-31 22:19:49.479+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 119, 2, 'play', '{"cards": ["9C", "9H"], "decision": "3:2:turn:11"}', '2026-12-31 22:19:49.5+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 120, 0, 'play', '{"cards": ["TC", "TH"], "decision": "3:0:turn:12"}', '2026-12-31 22:19:49.52+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 121, 1, 'play', '{"cards": ["KD", "KH"], "decision": "3:1:turn:13"}', '2026-12-31 22:19:49.543+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 123, 0, 'pass', '{"decision": "3:0:turn:15"}', '2026-12-31 22:19:49.592+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 124, 1, 'play', '{"cards": ["7D"], "decision": "3:1:turn:16"}', '2026-12-31 22:19:49.62+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 125, 2, 'play', '{"cards": ["TD"], "decision": "3:2:turn:17"}', '2026-12-31 22:19:49.634+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 126, 0, 'play', '{"cards": ["JC"], "decision": "3:0:turn:18"}', '2026-12-31 22:19:49.653+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 127, 1, 'play', '{"cards": ["KS"], "decision": "3:1:turn:19"}', '2026-12-31 22:19:49.665+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 128, 2, 'play', '{"cards": ["AD"], "decision": "3:2:turn:20"}', '2026-12-31 22:19:49.685+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 129, 0, 'pass', '{"decision": "3:0:turn:21"}', '2026-12-31 22:19:49.7+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 130, 1, 'play', '{"cards": ["2C"], "decision": "3:1:turn:22"}', '2026-12-31 22:19:49.732+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 131, 2, 'pass', '{"by": "table", "cards": [], "decision": "3:2:turn:23"}', '2026-12-31 22:19:49.749+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 132, 1, 'play', '{"cards": ["9D"], "decision": "3:1:turn:24"}', '2026-12-31 22:19:49.786+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 133, 2, 'play', '{"cards": ["JS"], "decision": "3:2:turn:25"}', '2026-12-31 22:19:49.801+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 134, 0, 'play', '{"cards": ["QD"], "decision": "3:0:turn:26"}', '2026-12-31 22:19:49.813+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 135, 1, 'play', '{"cards": ["AC"], "decision": "3:1:turn:27"}', '2026-12-31 22:19:49.83+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 136, 2, 'pass', '{"decision": "3:2:turn:28"}', '2026-12-31 22:19:49.849+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 137, 0, 'pass', '{"decision": "3:0:turn:29"}', '2026-12-31 22:19:49.867+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 138, 1, 'play', '{"cards": ["TS"], "decision": "3:1:turn:30"}', '2026-12-31 22:19:49.879+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 139, 2, 'play', '{"cards": ["QC"], "decision": "3:2:turn:31"}', '2026-12-31 22:19:49.897+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 140, 0, 'pass', '{"decision": "3:0:turn:32"}', '2026-12-31 22:19:49.905+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 141, 1, 'play', '{"cards": ["AH"], "decision": "3:1:turn:33"}', '2026-12-31 22:19:49.913+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 142, 2, 'pass', '{"decision": "3:2:turn:34"}', '2026-12-31 22:19:49.915+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 143, 1, 'play', '{"cards": ["JD"], "decision": "3:1:turn:35"}', '2026-12-31 22:19:49.932+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 144, 2, 'play', '{"cards": ["KC"], "decision": "3:2:turn:36"}', '2026-12-31 22:19:49.945+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 145, 0, 'pass', '{"decision": "3:0:turn:37"}', '2026-12-31 22:19:49.962+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 146, 1, 'play', '{"cards": ["AS"], "decision": "3:1:turn:38"}', '2026-12-31 22:19:49.97+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 147, 2, 'pass', '{"decision": "3:2:turn:39"}', '2026-12-31 22:19:49.98+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 148, 1, 'play', '{"cards": ["2D"], "decision": "3:1:turn:40"}', '2026-12-31 22:19:49.992+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 149, 2, 'pass', '{"decision": "3:2:turn:41"}', '2026-12-31 22:19:50.005+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 150, 0, 'pass', '{"by": "table", "cards": [], "decision": "3:0:turn:42"}', '2026-12-31 22:19:50.015+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 151, 2, 'play', '{"cards": ["4H", "4S"], "decision": "3:2:turn:43"}', '2026-12-31 22:19:50.032+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 152, 0, 'play', '{"cards": ["5C", "5H"], "decision": "3:0:turn:44"}', '2026-12-31 22:19:50.045+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 153, 2, 'pass', '{"decision": "3:2:turn:45"}', '2026-12-31 22:19:50.077+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 154, 0, 'play', '{"cards": ["3D", "3S"], "decision": "3:0:turn:46"}', '2026-12-31 22:19:50.088+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 155, 2, 'pass', '{"decision": "3:2:turn:47"}', '2026-12-31 22:19:50.139+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 156, 0, 'play', '{"cards": ["5S"], "decision": "3:0:turn:48"}', '2026-12-31 22:19:50.149+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 157, 2, 'play', '{"cards": ["6S"], "decision": "3:2:turn:49"}', '2026-12-31 22:19:50.185+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 158, 0, 'play', '{"cards": ["7C"], "decision": "3:0:turn:50"}', '2026-12-31 22:19:50.204+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 159, 2, 'pass', '{"decision": "3:2:turn:51"}', '2026-12-31 22:19:50.253+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 160, 0, 'play', '{"cards": ["6C"], "decision": "3:0:turn:52"}', '2026-12-31 22:19:50.28+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 161, 2, 'pass', '{"decision": "3:2:turn:53"}', '2026-12-31 22:19:50.305+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 162, 0, 'play', '{"cards": ["9S"], "decision": "3:0:turn:54"}', '2026-12-31 22:19:50.337+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 163, 2, 'pass', '{"decision": "3:2:turn:55"}', '2026-12-31 22:19:50.352+00');
INSERT INTO public."Move" VALUES ('f57fpsdhwzdqr613', 164, 0, 'play', '{"cards": ["JH"], "decision": "3:0:turn:56"}', '2026-12-31 22:19:50.402+00');
INSERT INTO public."Move" VALUES ('94z12vq4hzypfddd', 1, 8, 'sit', '{"identity": {"id": "kmr88n130a1yt4gc", "name": "Zoë", "guest": false, "nameKey": "zoë"}}', '2026-12-31 22:19:50.987+00');
INSERT INTO public."Move" VALUES ('94z12vq4hzypfddd', 2, 8, 'sit', '{"identity": {"id": "j8hdfy8mxyrxx75d", "name": "健", "guest": false, "nameKey": "健"}}', '2026-12-31 22:19:51.161+00');
INSERT INTO public."Move" VALUES ('94z12vq4hzypfddd', 3, 8, 'sit', '{"identity": {"id": "22jkv0tsesr7h4hg", "name": "Dan", "guest": true, "nameKey": "dan"}}', '2026-12-31 22:19:51.423+00');
INSERT INTO public."Move" VALUES ('94z12vq4hzypfddd', 4, 8, 'start', '{"asker": "tyb00xqwafajwers", "seriesId": "sgx2mwjnfbwzx48e"}', '2026-12-31 22:19:51.514+00');
INSERT INTO public."Move" VALUES ('94z12vq4hzypfddd', 5, 8, 'deal', '{"deal": 1, "pack": ["KD", "8H", "3S", "5H", "4D", "3D", "8D", "JD", "9H", "TH", "7C", "AH", "8S", "TC", "QH", "7D", "4C", "2S", "9D", "JS", "7H", "6D", "3C", "JH", "KH", "2H", "2D", "7S", "KS", "4S", "QC", "5D", "JC", "5S", "9C", "QD", "AS", "5C", "6H", "4H", "TS", "AD", "6S", "6C", "KC", "QS", "8C", "2C", "9S", "3H", "AC", "TD"], "dealer": 3, "roundId": "twbxhhzck8z2jh3k"}', '2026-12-31 22:19:51.563+00');
INSERT INTO public."Move" VALUES ('94z12vq4hzypfddd', 6, 2, 'play', '{"cards": ["3C", "3S"], "decision": "1:2:turn:0"}', '2026-12-31 22:19:51.633+00');
INSERT INTO public."Round" VALUES ('3v3z74544te9d76y', '4jcptj96apkk46e4', 1, true, '{"bots": [null, null, null], "hands": ["4S 5D 5H 7C 7S 8C 9D 9H TD JC JS QC AD 2C 2D 2H 2S", "3H 4D 5C 6H 7D 7H 8D 8H 8S 9C TC TH TS JH QH KC KD AS", "3C 3D 3S 4C 4H 5S 6C 6D 6S 9S JD QD QS KH KS AC AH"], "rules": {"pass": "sits-out", "runs": false, "twos": "pair-beats-single", "bombs": "off", "decks": 1, "equal": "illegal", "trade": 2, "jokers": 0, "preset": "points", "seating": "fixed", "downfall": false, "eightCut": false, "goingOut": "play-on", "jackBack": false, "suitLock": false, "firstLead": "3C-forced", "laterLead": "president", "vicesFrom": 4, "completion": "off", "foulFinish": false, "revolution": "off", "spadeThree": false, "leaderMayPass": true, "viceTradeFrom": 6}, "dealer": 0, "format": "president-round/1", "actions": ["2 play 3C 3D 3S", "0 play 2C 2D 2H", "1 pass", "2 pass", "0 play 4S", "1 play 5C", "2 play 6C", "0 play 7C", "1 play 8D", "2 play 9S", "0 play TD", "1 play JH", "2 play QD", "0 play AD", "1 pass", "2 pass", "0 play 5D 5H", "1 play 7D 7H", "2 play KH KS", "0 pass", "1 pass", "2 play 4C 4H", "0 play 9D 9H", "1 play TC TH", "2 play AC AH", "0 pass", "1 pass", "2 play 5S", "0 play 7S", "1 play 8H", "2 play JD", "0 play QC", "1 play KC", "2 pass", "0 play 2S", "1 pass", "0 play 8C", "1 play 9C", "2 play QS", "0 pass", "1 play KD", "2 pass", "1 play 3H", "2 play 6D", "0 play JC", "1 play QH", "2 pass", "0 pass", "1 play 4D", "2 play 6S", "0 play JS"], "endedAt": "2026-12-31T22:19:47.804Z", "players": ["", "", ""], "standIns": []}', '{tyb00xqwafajwers,kmr88n130a1yt4gc,j8hdfy8mxyrxx75d}', '[{"title": "president", "player": "j8hdfy8mxyrxx75d", "points": 2}, {"title": "citizen", "player": "tyb00xqwafajwers", "points": 0}, {"title": "scum", "player": "kmr88n130a1yt4gc", "points": -2}]', '2026-12-31 22:19:47.804+00');
INSERT INTO public."Round" VALUES ('d6q0tcf9897gdfbe', '4jcptj96apkk46e4', 2, true, '{"bots": [null, null, null], "hands": ["3S 4C 4S 5C 7C 7D 8C 8S 9C TC TD TH JC JD QS KC KD", "3C 3D 3H 5D 5H 5S 6C 6D 6S 8H JH QH AC AS 2C 2D 2S", "4D 4H 6H 7H 7S 8D 9D 9H 9S TS JS QC QD KH KS AD AH 2H"], "rules": {"pass": "sits-out", "runs": false, "twos": "pair-beats-single", "bombs": "off", "decks": 1, "equal": "illegal", "trade": 2, "jokers": 0, "preset": "points", "seating": "fixed", "downfall": false, "eightCut": false, "goingOut": "play-on", "jackBack": false, "suitLock": false, "firstLead": "3C-forced", "laterLead": "president", "vicesFrom": 4, "completion": "off", "foulFinish": false, "revolution": "off", "spadeThree": false, "leaderMayPass": true, "viceTradeFrom": 6}, "format": "president-round/1", "actions": ["2 give 4D 4H", "2 play 6H", "0 play 7C", "1 play 8H", "2 play 9D", "0 play TC", "1 play JH", "2 play QC", "0 play KC", "1 play AC", "2 play 2D", "0 pass", "1 pass", "2 play 7H 7S", "0 play 8C 8S", "1 pass", "2 play 9H 9S", "0 play TD TH", "2 play KH KS", "0 pass", "2 play 8D", "0 play 9C", "1 play QH", "2 play AD", "0 pass", "1 play 2C", "2 play 2H 2S", "1 pass", "2 play TS", "0 play JC", "1 play AS", "2 pass", "0 pass", "1 play 3C 3D 3H", "2 pass", "0 pass", "1 play 4D 4H", "2 pass", "0 pass", "1 play 5D 5H 5S", "2 pass", "0 pass", "1 play 6C 6D 6S", "2 pass", "0 pass", "2 play JS", "0 play QS", "2 play AH", "0 pass", "2 play QD"], "endedAt": "2026-12-31T22:19:49.128Z", "players": ["", "", ""], "previous": [2, 0, 1], "standIns": []}', '{tyb00xqwafajwers,kmr88n130a1yt4gc,j8hdfy8mxyrxx75d}', '[{"title": "president", "player": "kmr88n130a1yt4gc", "points": 2}, {"title": "citizen", "player": "j8hdfy8mxyrxx75d", "points": 0}, {"title": "scum", "player": "tyb00xqwafajwers", "points": -2}]', '2026-12-31 22:19:49.128+00');
INSERT INTO public."Round" VALUES ('c0xg3vns2vz0fayr', '4jcptj96apkk46e4', 3, true, '{"bots": [null, null, null], "hands": ["3D 3S 4C 5C 5H 6C 7C 8D 8S 9S TC TH JC JH QD AS 2D", "4D 5S 6D 6H 7D 8C 8H 9D TS JD QH QS KD KH KS AC AH 2C", "3C 3H 4H 4S 5D 6S 7H 7S 9C 9H TD JS QC KC AD 2H 2S"], "rules": {"pass": "sits-out", "runs": false, "twos": "pair-beats-single", "bombs": "off", "decks": 1, "equal": "illegal", "trade": 2, "jokers": 0, "preset": "points", "seating": "fixed", "downfall": false, "eightCut": false, "goingOut": "play-on", "jackBack": false, "suitLock": false, "firstLead": "3C-forced", "laterLead": "president", "vicesFrom": 4, "completion": "off", "foulFinish": false, "revolution": "off", "spadeThree": false, "leaderMayPass": true, "viceTradeFrom": 6}, "format": "president-round/1", "actions": ["1 give 4D 5S", "1 play 6D 6H", "2 play 7H 7S", "0 play 8D 8S", "1 play QH QS", "2 play 2H 2S", "0 pass", "1 pass", "2 play 3C 3H", "0 play 4C 4D", "1 play 8C 8H", "2 play 9C 9H", "0 play TC TH", "1 play KD KH", "2 pass", "0 pass", "1 play 7D", "2 play TD", "0 play JC", "1 play KS", "2 play AD", "0 pass", "1 play 2C", "2 pass", "1 play 9D", "2 play JS", "0 play QD", "1 play AC", "2 pass", "0 pass", "1 play TS", "2 play QC", "0 pass", "1 play AH", "2 pass", "1 play JD", "2 play KC", "0 pass", "1 play AS", "2 pass", "1 play 2D", "2 pass", "0 pass", "2 play 4H 4S", "0 play 5C 5H", "2 pass", "0 play 3D 3S", "2 pass", "0 play 5S", "2 play 6S", "0 play 7C", "2 pass", "0 play 6C", "2 pass", "0 play 9S", "2 pass", "0 play JH"], "endedAt": "2026-12-31T22:19:50.453Z", "players": ["", "", ""], "previous": [1, 2, 0], "standIns": []}', '{tyb00xqwafajwers,kmr88n130a1yt4gc,j8hdfy8mxyrxx75d}', '[{"title": "president", "player": "kmr88n130a1yt4gc", "points": 2}, {"title": "citizen", "player": "tyb00xqwafajwers", "points": 0}, {"title": "scum", "player": "j8hdfy8mxyrxx75d", "points": -2}]', '2026-12-31 22:19:50.453+00');
INSERT INTO public."RuleSet" VALUES ('tyb00xqwafajwers', 'Friday "night" \ rules', 'daifugo', '{"pass": "sits-out", "runs": true, "twos": "high", "bombs": "off", "decks": 1, "equal": "illegal", "trade": 2, "jokers": 2, "seating": "fixed", "downfall": true, "eightCut": true, "goingOut": "play-on", "jackBack": false, "suitLock": true, "firstLead": "3D", "laterLead": "scum", "vicesFrom": 4, "completion": "off", "foulFinish": true, "revolution": "any-four", "spadeThree": true, "leaderMayPass": false, "viceTradeFrom": 4}');
INSERT INTO public."Secret" VALUES ('sign-in', '_hTy4Qp01Ruy8CVj81qiNN70BUEt5Ufeapazj6TuE-M');
INSERT INTO public."Series" VALUES ('4jcptj96apkk46e4', 'f57fpsdhwzdqr613', true, true, '{"clock": 60, "rated": true, "rules": {"pass": "sits-out", "runs": false, "twos": "pair-beats-single", "bombs": "off", "decks": 1, "equal": "illegal", "trade": 2, "jokers": 0, "seating": "fixed", "downfall": false, "eightCut": false, "goingOut": "play-on", "jackBack": false, "suitLock": false, "firstLead": "3C-forced", "laterLead": "president", "vicesFrom": 4, "completion": "off", "foulFinish": false, "revolution": "off", "spadeThree": false, "leaderMayPass": true, "viceTradeFrom": 6}, "seats": 8, "decree": false, "length": {"kind": "rounds", "rounds": 3}, "preset": "points", "scoring": "points", "tracker": true, "titleSet": "president", "spectators": true, "visibility": "public", "formalAddress": false}', '[{"id": "tyb00xqwafajwers", "away": false, "name": "", "level": null, "points": -2, "rounds": 3, "forfeits": 0, "desertion": null, "lastPlace": 1, "lastTitle": "citizen"}, {"id": "kmr88n130a1yt4gc", "away": false, "name": "", "level": null, "points": 2, "rounds": 3, "forfeits": 0, "desertion": null, "lastPlace": 0, "lastTitle": "president"}, {"id": "j8hdfy8mxyrxx75d", "away": false, "name": "", "level": null, "points": 0, "rounds": 3, "forfeits": 0, "desertion": null, "lastPlace": 2, "lastTitle": "scum"}]', 3, '2026-12-31 22:19:47.766+00', '2026-12-31 22:19:50.405+00');
INSERT INTO public."SeriesPlayer" VALUES ('4jcptj96apkk46e4', 'tyb00xqwafajwers', true, '2026-12-31 22:19:47.784+00', 1500, 1357, '2026-12-31 22:19:50.62+00');
INSERT INTO public."SeriesPlayer" VALUES ('4jcptj96apkk46e4', 'kmr88n130a1yt4gc', true, '2026-12-31 22:19:47.784+00', 1500, 1615, '2026-12-31 22:19:50.664+00');
INSERT INTO public."SeriesPlayer" VALUES ('4jcptj96apkk46e4', 'j8hdfy8mxyrxx75d', true, '2026-12-31 22:19:47.784+00', 1500, 1529, '2026-12-31 22:19:50.699+00');
INSERT INTO public."SignIn" VALUES ('kd5pc1xs4ncwbn89', 'tyb00xqwafajwers', '2026-12-31 22:19:44.164+00');
INSERT INTO public."SignIn" VALUES ('0nzw8kjy7a1t250x', 'kmr88n130a1yt4gc', '2026-12-31 22:19:44.759+00');
INSERT INTO public."SignIn" VALUES ('gw4mq99354depykx', 'j8hdfy8mxyrxx75d', '2026-12-31 22:19:44.942+00');
INSERT INTO public."SignIn" VALUES ('c3sa7hdvb24b6v78', '22jkv0tsesr7h4hg', '2026-12-31 22:19:45.044+00');
INSERT INTO public."Sitting" VALUES ('tyb00xqwafajwers', 'f57fpsdhwzdqr613');
INSERT INTO public."Sitting" VALUES ('kmr88n130a1yt4gc', 'f57fpsdhwzdqr613');
INSERT INTO public."Sitting" VALUES ('j8hdfy8mxyrxx75d', 'f57fpsdhwzdqr613');
INSERT INTO public."Sitting" VALUES ('tyb00xqwafajwers', '94z12vq4hzypfddd');
INSERT INTO public."Sitting" VALUES ('kmr88n130a1yt4gc', '94z12vq4hzypfddd');
INSERT INTO public."Sitting" VALUES ('j8hdfy8mxyrxx75d', '94z12vq4hzypfddd');
INSERT INTO public."Sitting" VALUES ('22jkv0tsesr7h4hg', '94z12vq4hzypfddd');
INSERT INTO public."Table" VALUES ('f57fpsdhwzdqr613', 164, '{"state":{"G":{"phase":"over","settings":{"visibility":"public","rated":true,"preset":"points","rules":{"decks":1,"firstLead":"3C-forced","laterLead":"president","seating":"fixed","vicesFrom":4,"viceTradeFrom":6,"trade":2,"pass":"sits-out","leaderMayPass":true,"goingOut":"play-on","twos":"pair-beats-single","bombs":"off","revolution":"off","equal":"illegal","completion":"off","foulFinish":false,"jokers":0,"runs":false,"suitLock":false,"eightCut":false,"jackBack":false,"spadeThree":false,"downfall":false},"seats":8,"length":{"kind":"rounds","rounds":3},"scoring":"points","titleSet":"president","clock":60,"decree":false,"formalAddress":false,"tracker":true,"spectators":true},"exhibition":false,"closed":false,"chairs":[{"id":"tyb00xqwafajwers","name":"Ann","nameKey":"ann","guest":false,"kind":"person","arrival":1,"present":true,"sittingOut":false,"minded":false,"misses":0,"ready":false},{"id":"kmr88n130a1yt4gc","name":"Zoë","nameKey":"zoë","guest":false,"kind":"person","arrival":2,"present":true,"sittingOut":false,"minded":false,"misses":0,"ready":false},{"id":"j8hdfy8mxyrxx75d","name":"健","nameKey":"健","guest":false,"kind":"person","arrival":3,"present":true,"sittingOut":false,"minded":false,"misses":0,"ready":false},null,null,null,null,null],"claims":[],"removed":[],"series":{"id":"4jcptj96apkk46e4","rated":true,"roundsPlayed":3,"lastRoundCalled":false,"standings":[{"id":"tyb00xqwafajwers","name":"Ann","level":null,"points":-2,"rounds":3,"lastPlace":1,"lastTitle":"citizen","away":false,"desertion":null,"forfeits":0},{"id":"kmr88n130a1yt4gc","name":"Zoë","level":null,"points":2,"rounds":3,"lastPlace":0,"lastTitle":"president","away":false,"desertion":null,"forfeits":0},{"id":"j8hdfy8mxyrxx75d","name":"健","level":null,"points":0,"rounds":3,"lastPlace":2,"lastTitle":"scum","away":false,"desertion":null,"forfeits":0}],"ranking":["kmr88n130a1yt4gc","tyb00xqwafajwers","j8hdfy8mxyrxx75d"]},"dealt":{"id":"c0xg3vns2vz0fayr","number":3,"preset":"points","players":[{"id":"tyb00xqwafajwers","name":"Ann","level":null,"chair":0},{"id":"kmr88n130a1yt4gc","name":"Zoë","level":null,"chair":1},{"id":"j8hdfy8mxyrxx75d","name":"健","level":null,"chair":2}],"decree":{"kind":"none"},"standIns":[],"round":{"position":{"rules":{"decks":1,"firstLead":"3C-forced","laterLead":"president","seating":"fixed","vicesFrom":4,"viceTradeFrom":6,"trade":2,"pass":"sits-out","leaderMayPass":true,"goingOut":"play-on","twos":"pair-beats-single","bombs":"off","revolution":"off","equal":"illegal","completion":"off","foulFinish":false,"jokers":0,"runs":false,"suitLock":false,"eightCut":false,"jackBack":false,"spadeThree":false,"downfall":false},"previous":[1,2,0],"turnOrder":[0,1,2],"counts":[0,0,1],"givers":[],"mustInclude":null,"trick":{"number":13,"plays":[{"shape":"set","cards":["JH"],"rank":8,"seat":0}],"waiting":[],"passed":[],"sittingOut":[],"lock":null,"jackBack":false,"duty":false},"revolution":false,"out":[1,0],"fouled":[],"fallen":null},"dealer":0,"dealt":[["3D","3S","4C","5C","5H","6C","7C","8D","8S","9S","TC","TH","JC","JH","QD","AS","2D"],["4D","5S","6D","6H","7D","8C","8H","9D","TS","JD","QH","QS","KD","KH","KS","AC","AH","2C"],["3C","3H","4H","4S","5D","6S","7H","7S","9C","9H","TD","JS","QC","KC","AD","2H","2S"]],"hands":[[],[],["5D"]],"trades":[{"payer":0,"receiver":1,"count":2,"tribute":["AS","2D"],"gift":["4D","5S"]}],"actions":["1 give 4D 5S","1 play 6D 6H","2 play 7H 7S","0 play 8D 8S","1 play QH QS","2 play 2H 2S","0 pass","1 pass","2 play 3C 3H","0 play 4C 4D","1 play 8C 8H","2 play 9C 9H","0 play TC TH","1 play KD KH","2 pass","0 pass","1 play 7D","2 play TD","0 play JC","1 play KS","2 play AD","0 pass","1 play 2C","2 pass","1 play 9D","2 play JS","0 play QD","1 play AC","2 pass","0 pass","1 play TS","2 play QC","0 pass","1 play AH","2 pass","1 play JD","2 play KC","0 pass","1 play AS","2 pass","1 play 2D","2 pass","0 pass","2 play 4H 4S","0 play 5C 5H","2 pass","0 play 3D 3S","2 pass","0 play 5S","2 play 6S","0 play 7C","2 pass","0 play 6C","2 pass","0 play 9S","2 pass","0 play JH"]}},"decree":null,"arrivals":3,"deals":3,"clockEpoch":0},"ctx":{"numPlayers":9,"turn":163,"currentPlayer":"8","playOrder":["0","1","2","3","4","5","6","7","8"],"playOrderPos":8,"phase":"over","activePlayers":{"0":null,"1":null,"2":null,"3":null,"4":null,"5":null,"6":null,"7":null,"8":null},"_activePlayersMinMoves":null,"_activePlayersMaxMoves":null,"_activePlayersNumMoves":{"0":0,"1":0,"2":0,"3":0,"4":0,"5":0,"6":0,"7":0,"8":0},"_prevActivePlayers":[],"_nextActivePlayers":null,"numMoves":0},"plugins":{"random":{"data":{"seed":0}},"log":{"data":{}},"events":{"data":{}}},"_undo":[],"_redo":[],"_stateID":164},"deadlines":[]}', NULL, 'waiting', true, '{"host": "Ann", "stage": "over", "paused": false, "players": [{"id": "tyb00xqwafajwers", "name": "Ann", "level": null}, {"id": "kmr88n130a1yt4gc", "name": "Zoë", "level": null}, {"id": "j8hdfy8mxyrxx75d", "name": "健", "level": null}], "settings": {"clock": 60, "rated": true, "rules": {"pass": "sits-out", "runs": false, "twos": "pair-beats-single", "bombs": "off", "decks": 1, "equal": "illegal", "trade": 2, "jokers": 0, "seating": "fixed", "downfall": false, "eightCut": false, "goingOut": "play-on", "jackBack": false, "suitLock": false, "firstLead": "3C-forced", "laterLead": "president", "vicesFrom": 4, "completion": "off", "foulFinish": false, "revolution": "off", "spadeThree": false, "leaderMayPass": true, "viceTradeFrom": 6}, "seats": 8, "decree": false, "length": {"kind": "rounds", "rounds": 3}, "preset": "points", "scoring": "points", "tracker": true, "titleSet": "president", "spectators": true, "visibility": "public", "formalAddress": false}, "botChairs": [], "welcoming": false, "exhibition": false, "openChairs": 5, "roundsPlayed": 3}', 3, '{tyb00xqwafajwers,kmr88n130a1yt4gc,j8hdfy8mxyrxx75d}', '2026-12-31 22:19:45.659+00');
INSERT INTO public."Table" VALUES ('94z12vq4hzypfddd', 6, '{"state":{"G":{"phase":"play","settings":{"visibility":"link","rated":false,"preset":"points","rules":{"decks":1,"firstLead":"3C-forced","laterLead":"president","seating":"fixed","vicesFrom":4,"viceTradeFrom":6,"trade":2,"pass":"sits-out","leaderMayPass":true,"goingOut":"play-on","twos":"pair-beats-single","bombs":"off","revolution":"off","equal":"illegal","completion":"off","foulFinish":false,"jokers":0,"runs":false,"suitLock":false,"eightCut":false,"jackBack":false,"spadeThree":false,"downfall":false},"seats":8,"length":{"kind":"rounds","rounds":2},"scoring":"points","titleSet":"president","clock":0,"decree":false,"formalAddress":false,"tracker":true,"spectators":true},"exhibition":false,"closed":false,"chairs":[{"id":"tyb00xqwafajwers","name":"Ann","nameKey":"ann","guest":false,"kind":"person","arrival":1,"present":true,"sittingOut":false,"minded":false,"misses":0,"ready":false},{"id":"kmr88n130a1yt4gc","name":"Zoë","nameKey":"zoë","guest":false,"kind":"person","arrival":2,"present":true,"sittingOut":false,"minded":false,"misses":0,"ready":false},{"id":"j8hdfy8mxyrxx75d","name":"健","nameKey":"健","guest":false,"kind":"person","arrival":3,"present":true,"sittingOut":false,"minded":false,"misses":0,"ready":false},{"id":"22jkv0tsesr7h4hg","name":"Dan","nameKey":"dan","guest":true,"kind":"person","arrival":4,"present":true,"sittingOut":false,"minded":false,"misses":0,"ready":false},null,null,null,null],"claims":[],"removed":[],"series":{"id":"sgx2mwjnfbwzx48e","rated":false,"roundsPlayed":0,"lastRoundCalled":false,"standings":[{"id":"tyb00xqwafajwers","name":"Ann","level":null,"points":0,"rounds":0,"lastPlace":null,"lastTitle":null,"away":false,"desertion":null,"forfeits":0},{"id":"kmr88n130a1yt4gc","name":"Zoë","level":null,"points":0,"rounds":0,"lastPlace":null,"lastTitle":null,"away":false,"desertion":null,"forfeits":0},{"id":"j8hdfy8mxyrxx75d","name":"健","level":null,"points":0,"rounds":0,"lastPlace":null,"lastTitle":null,"away":false,"desertion":null,"forfeits":0},{"id":"22jkv0tsesr7h4hg","name":"Dan","level":null,"points":0,"rounds":0,"lastPlace":null,"lastTitle":null,"away":false,"desertion":null,"forfeits":0}],"ranking":[]},"dealt":{"id":"twbxhhzck8z2jh3k","number":1,"preset":"points","players":[{"id":"tyb00xqwafajwers","name":"Ann","level":null,"chair":0},{"id":"kmr88n130a1yt4gc","name":"Zoë","level":null,"chair":1},{"id":"j8hdfy8mxyrxx75d","name":"健","level":null,"chair":2},{"id":"22jkv0tsesr7h4hg","name":"Dan","level":null,"chair":3}],"decree":{"kind":"none"},"standIns":[],"round":{"position":{"rules":{"decks":1,"firstLead":"3C-forced","laterLead":"president","seating":"fixed","vicesFrom":4,"viceTradeFrom":6,"trade":2,"pass":"sits-out","leaderMayPass":true,"goingOut":"play-on","twos":"pair-beats-single","bombs":"off","revolution":"off","equal":"illegal","completion":"off","foulFinish":false,"jokers":0,"runs":false,"suitLock":false,"eightCut":false,"jackBack":false,"spadeThree":false,"downfall":false},"previous":null,"turnOrder":[0,1,2,3],"counts":[13,13,11,13],"givers":[],"mustInclude":null,"trick":{"number":1,"plays":[{"shape":"set","cards":["3C","3S"],"rank":0,"seat":2}],"waiting":[3,0,1],"passed":[],"sittingOut":[],"lock":null,"jackBack":false,"duty":false},"revolution":false,"out":[],"fouled":[],"fallen":null},"dealer":3,"dealt":[["4C","4D","7H","8S","9H","9S","TS","JC","KC","KD","KH","KS","AS"],["3D","3H","4S","5C","5S","6D","8H","TC","TH","QS","AD","2H","2S"],["3C","3S","6H","6S","7C","8C","8D","9C","9D","QC","QH","AC","2D"],["4H","5D","5H","6C","7D","7S","TD","JD","JH","JS","QD","AH","2C"]],"hands":[["4C","4D","7H","8S","9H","9S","TS","JC","KC","KD","KH","KS","AS"],["3D","3H","4S","5C","5S","6D","8H","TC","TH","QS","AD","2H","2S"],["6H","6S","7C","8C","8D","9C","9D","QC","QH","AC","2D"],["4H","5D","5H","6C","7D","7S","TD","JD","JH","JS","QD","AH","2C"]],"trades":[],"actions":["2 play 3C 3S"]}},"decree":null,"arrivals":4,"deals":1,"clockEpoch":0},"ctx":{"numPlayers":9,"turn":4,"currentPlayer":"3","playOrder":["0","1","2","3","4","5","6","7","8"],"playOrderPos":3,"phase":"play","activePlayers":{"0":null,"1":null,"2":null,"3":null,"4":null,"5":null,"6":null,"7":null,"8":null},"_activePlayersMinMoves":null,"_activePlayersMaxMoves":null,"_activePlayersNumMoves":{"0":0,"1":0,"2":0,"3":0,"4":0,"5":0,"6":0,"7":0,"8":0},"_prevActivePlayers":[],"_nextActivePlayers":null,"numMoves":0},"plugins":{"random":{"data":{"seed":0}},"log":{"data":{}},"events":{"data":{}}},"_undo":[],"_redo":[],"_stateID":6},"deadlines":[]}', NULL, 'playing', false, '{"host": "Ann", "stage": "playing", "paused": false, "players": [{"id": "tyb00xqwafajwers", "name": "Ann", "level": null}, {"id": "kmr88n130a1yt4gc", "name": "Zoë", "level": null}, {"id": "j8hdfy8mxyrxx75d", "name": "健", "level": null}, {"id": "22jkv0tsesr7h4hg", "name": "Dan", "level": null}], "settings": {"clock": 0, "rated": false, "rules": {"pass": "sits-out", "runs": false, "twos": "pair-beats-single", "bombs": "off", "decks": 1, "equal": "illegal", "trade": 2, "jokers": 0, "seating": "fixed", "downfall": false, "eightCut": false, "goingOut": "play-on", "jackBack": false, "suitLock": false, "firstLead": "3C-forced", "laterLead": "president", "vicesFrom": 4, "completion": "off", "foulFinish": false, "revolution": "off", "spadeThree": false, "leaderMayPass": true, "viceTradeFrom": 6}, "seats": 8, "decree": false, "length": {"kind": "rounds", "rounds": 2}, "preset": "points", "scoring": "points", "tracker": true, "titleSet": "president", "spectators": true, "visibility": "link", "formalAddress": false}, "botChairs": [], "welcoming": true, "exhibition": false, "openChairs": 4, "roundsPlayed": 0}', 4, '{tyb00xqwafajwers,kmr88n130a1yt4gc,j8hdfy8mxyrxx75d,22jkv0tsesr7h4hg}', '2026-12-31 22:19:50.784+00');
INSERT INTO public."TransferLink" VALUES ('8bce821c36344180b86ce8cbef6bca09bd7e21a3008389e7510fe9edb51cafb3', '22jkv0tsesr7h4hg', '2026-12-31 22:34:45.349+00');
INSERT INTO public."User" VALUES ('22jkv0tsesr7h4hg', 'Dan', NULL, NULL, false, NULL, '2026-12-31 22:19:45.023+00', NULL, NULL, 0, false, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public."User" VALUES ('tyb00xqwafajwers', 'Ann', 'ann', 'scrypt$32768$8$3$EU9gWzscP1iIF2bJLyv1IQ$oJLkoOh_mD_6G6XUId_XuphlSOW3uu-P5AnNyZy3ICA', false, NULL, '2026-12-31 22:19:44.068+00', 21.413689149063217, 8.058224222802378, 1, false, 0, 0, 2, 0, 1, 0, 0);
INSERT INTO public."User" VALUES ('kmr88n130a1yt4gc', 'Zoë', 'zoë', NULL, false, NULL, '2026-12-31 22:19:44.56+00', 27.869048680749426, 8.205243377397993, 1, false, 2, 0, 0, 0, 1, 2, 2);
INSERT INTO public."User" VALUES ('j8hdfy8mxyrxx75d', '健', '健', NULL, false, NULL, '2026-12-31 22:19:44.884+00', 25.717262170187357, 8.058224222802378, 1, false, 1, 0, 1, 0, 1, 0, 1);
INSERT INTO public._prisma_migrations VALUES ('d7572896-c692-4f2e-9f54-0c945ff5a1b5', 'b407f5b3263d99320d95e3a3e245ed79de92d45190ad8631f4ef42bd881db2f3', '2026-12-31 22:20:15.388262+00', '20261231205912_initial', NULL, NULL, '2026-12-31 22:20:15.388262+00', 1);
ALTER TABLE ONLY public."ChatLine"
    ADD CONSTRAINT "ChatLine_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."ExternalAccount"
    ADD CONSTRAINT "ExternalAccount_pkey" PRIMARY KEY (provider, subject);
ALTER TABLE ONLY public."Move"
    ADD CONSTRAINT "Move_pkey" PRIMARY KEY ("tableId", "stateId");
ALTER TABLE ONLY public."Round"
    ADD CONSTRAINT "Round_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."RuleSet"
    ADD CONSTRAINT "RuleSet_pkey" PRIMARY KEY ("userId", name);
ALTER TABLE ONLY public."Secret"
    ADD CONSTRAINT "Secret_pkey" PRIMARY KEY (name);
ALTER TABLE ONLY public."SeriesPlayer"
    ADD CONSTRAINT "SeriesPlayer_pkey" PRIMARY KEY ("seriesId", "userId");
ALTER TABLE ONLY public."Series"
    ADD CONSTRAINT "Series_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."SignIn"
    ADD CONSTRAINT "SignIn_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Sitting"
    ADD CONSTRAINT "Sitting_pkey" PRIMARY KEY ("userId", "tableId");
ALTER TABLE ONLY public."Table"
    ADD CONSTRAINT "Table_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."TransferLink"
    ADD CONSTRAINT "TransferLink_pkey" PRIMARY KEY ("tokenHash");
ALTER TABLE ONLY public."User"
    ADD CONSTRAINT "User_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);
CREATE INDEX "ChatLine_tableId_channel_saidAt_idx" ON public."ChatLine" USING btree ("tableId", channel, "saidAt");
CREATE INDEX "ChatLine_userId_idx" ON public."ChatLine" USING btree ("userId");
CREATE INDEX "ExternalAccount_userId_idx" ON public."ExternalAccount" USING btree ("userId");
CREATE INDEX "Round_isPublic_endedAt_idx" ON public."Round" USING btree ("isPublic", "endedAt");
CREATE UNIQUE INDEX "Round_seriesId_number_key" ON public."Round" USING btree ("seriesId", number);
CREATE INDEX "SeriesPlayer_userId_isPublic_joinedAt_seriesId_idx" ON public."SeriesPlayer" USING btree ("userId", "isPublic", "joinedAt", "seriesId");
CREATE INDEX "SeriesPlayer_userId_joinedAt_seriesId_idx" ON public."SeriesPlayer" USING btree ("userId", "joinedAt", "seriesId");
CREATE INDEX "SeriesPlayer_userId_ratedAt_idx" ON public."SeriesPlayer" USING btree ("userId", "ratedAt");
CREATE INDEX "Series_tableId_idx" ON public."Series" USING btree ("tableId");
CREATE INDEX "SignIn_userId_idx" ON public."SignIn" USING btree ("userId");
CREATE INDEX "Sitting_tableId_idx" ON public."Sitting" USING btree ("tableId");
CREATE INDEX "Table_status_isPublic_company_idx" ON public."Table" USING btree (status, "isPublic", company);
CREATE INDEX "Table_userIds_idx" ON public."Table" USING gin ("userIds");
CREATE UNIQUE INDEX "TransferLink_userId_key" ON public."TransferLink" USING btree ("userId");
CREATE INDEX "User_established_mu_idx" ON public."User" USING btree (established, mu);
CREATE UNIQUE INDEX "User_nameKey_key" ON public."User" USING btree ("nameKey");
ALTER TABLE ONLY public."ChatLine"
    ADD CONSTRAINT "ChatLine_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES public."Table"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."ChatLine"
    ADD CONSTRAINT "ChatLine_userId_fkey" FOREIGN KEY ("userId") REFERENCES public."User"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."ExternalAccount"
    ADD CONSTRAINT "ExternalAccount_userId_fkey" FOREIGN KEY ("userId") REFERENCES public."User"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Move"
    ADD CONSTRAINT "Move_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES public."Table"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Round"
    ADD CONSTRAINT "Round_seriesId_fkey" FOREIGN KEY ("seriesId") REFERENCES public."Series"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."RuleSet"
    ADD CONSTRAINT "RuleSet_userId_fkey" FOREIGN KEY ("userId") REFERENCES public."User"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."SeriesPlayer"
    ADD CONSTRAINT "SeriesPlayer_seriesId_fkey" FOREIGN KEY ("seriesId") REFERENCES public."Series"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."SeriesPlayer"
    ADD CONSTRAINT "SeriesPlayer_userId_fkey" FOREIGN KEY ("userId") REFERENCES public."User"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Series"
    ADD CONSTRAINT "Series_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES public."Table"(id) ON UPDATE CASCADE ON DELETE RESTRICT;
ALTER TABLE ONLY public."SignIn"
    ADD CONSTRAINT "SignIn_userId_fkey" FOREIGN KEY ("userId") REFERENCES public."User"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Sitting"
    ADD CONSTRAINT "Sitting_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES public."Table"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Sitting"
    ADD CONSTRAINT "Sitting_userId_fkey" FOREIGN KEY ("userId") REFERENCES public."User"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."TransferLink"
    ADD CONSTRAINT "TransferLink_userId_fkey" FOREIGN KEY ("userId") REFERENCES public."User"(id) ON UPDATE CASCADE ON DELETE CASCADE;
