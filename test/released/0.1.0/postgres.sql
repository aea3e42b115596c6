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
INSERT INTO public."ChatLine" VALUES ('3qrhsxcnw1kvfccj', 'ey7e6c9cdkfmx3j5', 'pqsssp5s8exx0z11', 'players', 'Good luck 🃏', false, '2026-12-31 21:10:46.838+00');
INSERT INTO public."ExternalAccount" VALUES ('github', '7', '6ye4fj5sgkqtmcw2');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 1, 8, 'sit', '{"identity": {"id": "6ye4fj5sgkqtmcw2", "name": "Zoë", "guest": false, "nameKey": "zoë"}}', '2026-12-31 21:10:41.614+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 2, 8, 'sit', '{"identity": {"id": "5breanz857301d3j", "name": "健", "guest": false, "nameKey": "健"}}', '2026-12-31 21:10:41.828+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 3, 8, 'start', '{"asker": "pqsssp5s8exx0z11", "seriesId": "jm6qswyerhc43yc7"}', '2026-12-31 21:10:41.984+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 4, 8, 'deal', '{"deal": 1, "pack": ["8C", "AS", "6C", "AH", "JD", "AC", "6D", "JS", "5S", "3S", "6H", "9D", "KD", "9H", "7D", "QS", "JC", "7C", "9C", "5D", "3H", "5H", "3C", "8H", "QH", "KS", "JH", "9S", "6S", "2S", "KH", "AD", "4H", "TC", "3D", "8D", "QC", "2C", "TH", "8S", "2H", "QD", "2D", "4C", "TD", "KC", "5C", "4S", "7S", "4D", "7H", "TS"], "dealer": 0, "roundId": "7j8dexqshhxkmbr3"}', '2026-12-31 21:10:42.073+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 5, 2, 'play', '{"cards": ["3C", "3D"], "decision": "1:2:turn:0"}', '2026-12-31 21:10:42.105+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 6, 0, 'play', '{"cards": ["4H", "4S"], "decision": "1:0:turn:1"}', '2026-12-31 21:10:42.137+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 7, 1, 'play', '{"cards": ["8C", "8S"], "decision": "1:1:turn:2"}', '2026-12-31 21:10:42.159+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 8, 2, 'play', '{"cards": ["JC", "JD"], "decision": "1:2:turn:3"}', '2026-12-31 21:10:42.188+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 9, 0, 'pass', '{"decision": "1:0:turn:4"}', '2026-12-31 21:10:42.208+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 10, 1, 'play', '{"cards": ["QC", "QH"], "decision": "1:1:turn:5"}', '2026-12-31 21:10:42.234+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 11, 2, 'play', '{"cards": ["AD", "AS"], "decision": "1:2:turn:6"}', '2026-12-31 21:10:42.265+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 12, 1, 'pass', '{"decision": "1:1:turn:7"}', '2026-12-31 21:10:42.286+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 13, 2, 'play', '{"cards": ["4C", "4D"], "decision": "1:2:turn:8"}', '2026-12-31 21:10:42.296+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 14, 0, 'play', '{"cards": ["7C", "7D"], "decision": "1:0:turn:9"}', '2026-12-31 21:10:42.315+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 15, 1, 'play', '{"cards": ["9C", "9S"], "decision": "1:1:turn:10"}', '2026-12-31 21:10:42.335+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 16, 2, 'play', '{"cards": ["2C", "2H"], "decision": "1:2:turn:11"}', '2026-12-31 21:10:42.358+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 17, 0, 'pass', '{"by": "table", "cards": [], "decision": "1:0:turn:12"}', '2026-12-31 21:10:42.378+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 18, 1, 'pass', '{"decision": "1:1:turn:13"}', '2026-12-31 21:10:42.394+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 19, 2, 'play', '{"cards": ["5C", "5D"], "decision": "1:2:turn:14"}', '2026-12-31 21:10:42.418+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 20, 0, 'play', '{"cards": ["8D", "8H"], "decision": "1:0:turn:15"}', '2026-12-31 21:10:42.427+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 21, 1, 'play', '{"cards": ["TC", "TS"], "decision": "1:1:turn:16"}', '2026-12-31 21:10:42.442+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 22, 2, 'pass', '{"decision": "1:2:turn:17"}', '2026-12-31 21:10:42.468+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 23, 0, 'pass', '{"decision": "1:0:turn:18"}', '2026-12-31 21:10:42.48+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 24, 1, 'play', '{"cards": ["3S"], "decision": "1:1:turn:19"}', '2026-12-31 21:10:42.518+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 25, 2, 'play', '{"cards": ["6H"], "decision": "1:2:turn:20"}', '2026-12-31 21:10:42.539+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 26, 0, 'play', '{"cards": ["7H"], "decision": "1:0:turn:21"}', '2026-12-31 21:10:42.574+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 27, 1, 'play', '{"cards": ["QS"], "decision": "1:1:turn:22"}', '2026-12-31 21:10:42.586+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 28, 2, 'play', '{"cards": ["KS"], "decision": "1:2:turn:23"}', '2026-12-31 21:10:42.601+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 29, 0, 'play', '{"cards": ["AC"], "decision": "1:0:turn:24"}', '2026-12-31 21:10:42.618+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 30, 1, 'play', '{"cards": ["2D"], "decision": "1:1:turn:25"}', '2026-12-31 21:10:42.635+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 31, 2, 'pass', '{"by": "table", "cards": [], "decision": "1:2:turn:26"}', '2026-12-31 21:10:42.661+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 32, 0, 'pass', '{"decision": "1:0:turn:27"}', '2026-12-31 21:10:42.694+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 33, 1, 'play', '{"cards": ["5H"], "decision": "1:1:turn:28"}', '2026-12-31 21:10:42.709+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 34, 2, 'play', '{"cards": ["6S"], "decision": "1:2:turn:29"}', '2026-12-31 21:10:42.731+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 35, 0, 'play', '{"cards": ["9D"], "decision": "1:0:turn:30"}', '2026-12-31 21:10:42.744+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 36, 1, 'play', '{"cards": ["KC"], "decision": "1:1:turn:31"}', '2026-12-31 21:10:42.763+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 37, 2, 'pass', '{"decision": "1:2:turn:32"}', '2026-12-31 21:10:42.792+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 38, 0, 'play', '{"cards": ["2S"], "decision": "1:0:turn:33"}', '2026-12-31 21:10:42.803+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 39, 1, 'pass', '{"by": "table", "cards": [], "decision": "1:1:turn:34"}', '2026-12-31 21:10:42.82+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 40, 0, 'play', '{"cards": ["3H"], "decision": "1:0:turn:35"}', '2026-12-31 21:10:42.834+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 41, 1, 'play', '{"cards": ["6D"], "decision": "1:1:turn:36"}', '2026-12-31 21:10:42.847+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 42, 2, 'play', '{"cards": ["9H"], "decision": "1:2:turn:37"}', '2026-12-31 21:10:42.868+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 43, 0, 'play', '{"cards": ["TD"], "decision": "1:0:turn:38"}', '2026-12-31 21:10:42.877+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 44, 1, 'play', '{"cards": ["KD"], "decision": "1:1:turn:39"}', '2026-12-31 21:10:42.901+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 45, 2, 'pass', '{"decision": "1:2:turn:40"}', '2026-12-31 21:10:42.911+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 46, 0, 'pass', '{"decision": "1:0:turn:41"}', '2026-12-31 21:10:42.925+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 47, 1, 'play', '{"cards": ["7S"], "decision": "1:1:turn:42"}', '2026-12-31 21:10:42.98+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 48, 2, 'play', '{"cards": ["JS"], "decision": "1:2:turn:43"}', '2026-12-31 21:10:43.012+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 49, 0, 'play', '{"cards": ["QD"], "decision": "1:0:turn:44"}', '2026-12-31 21:10:43.025+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 50, 1, 'play', '{"cards": ["KH"], "decision": "1:1:turn:45"}', '2026-12-31 21:10:43.058+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 51, 0, 'pass', '{"decision": "1:0:turn:46"}', '2026-12-31 21:10:43.066+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 52, 1, 'play', '{"cards": ["AH"], "decision": "1:1:turn:47"}', '2026-12-31 21:10:43.105+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 53, 8, 'deal', '{"deal": 2, "pack": ["3H", "6D", "9H", "JC", "KS", "AD", "2S", "QS", "KC", "JS", "4H", "AS", "2H", "4S", "QH", "3S", "TD", "QC", "2C", "5D", "AH", "QD", "KD", "3C", "TC", "JH", "9C", "9S", "4D", "8H", "6S", "8C", "3D", "TH", "5S", "7C", "8D", "TS", "5H", "AC", "6H", "5C", "KH", "7S", "7H", "6C", "7D", "4C", "JD", "8S", "2D", "9D"], "dealer": 0, "roundId": "a8mrc57njnzgak68"}', '2026-12-31 21:10:43.42+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 54, 2, 'give', '{"cards": ["4D", "4H"], "decision": "2:2:give"}', '2026-12-31 21:10:43.445+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 55, 2, 'play', '{"cards": ["4S"], "decision": "2:2:turn:1"}', '2026-12-31 21:10:43.473+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 56, 0, 'play', '{"cards": ["5C"], "decision": "2:0:turn:2"}', '2026-12-31 21:10:43.486+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 57, 1, 'play', '{"cards": ["6C"], "decision": "2:1:turn:3"}', '2026-12-31 21:10:43.516+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 58, 2, 'play', '{"cards": ["7D"], "decision": "2:2:turn:4"}', '2026-12-31 21:10:43.579+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 59, 0, 'play', '{"cards": ["8H"], "decision": "2:0:turn:5"}', '2026-12-31 21:10:43.604+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 60, 1, 'play', '{"cards": ["9D"], "decision": "2:1:turn:6"}', '2026-12-31 21:10:43.636+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 61, 2, 'play', '{"cards": ["TD"], "decision": "2:2:turn:7"}', '2026-12-31 21:10:43.686+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 62, 0, 'play', '{"cards": ["QC"], "decision": "2:0:turn:8"}', '2026-12-31 21:10:43.704+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 63, 1, 'play', '{"cards": ["KH"], "decision": "2:1:turn:9"}', '2026-12-31 21:10:43.725+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 64, 2, 'play', '{"cards": ["AS"], "decision": "2:2:turn:10"}', '2026-12-31 21:10:43.747+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 65, 0, 'pass', '{"decision": "2:0:turn:11"}', '2026-12-31 21:10:43.765+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 66, 1, 'play', '{"cards": ["2C"], "decision": "2:1:turn:12"}', '2026-12-31 21:10:43.789+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 67, 2, 'pass', '{"decision": "2:2:turn:13"}', '2026-12-31 21:10:43.82+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 68, 1, 'play', '{"cards": ["3H", "3S"], "decision": "2:1:turn:14"}', '2026-12-31 21:10:43.837+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 69, 2, 'play', '{"cards": ["5D", "5S"], "decision": "2:2:turn:15"}', '2026-12-31 21:10:43.884+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 70, 0, 'play', '{"cards": ["7C", "7H"], "decision": "2:0:turn:16"}', '2026-12-31 21:10:43.906+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 71, 1, 'play', '{"cards": ["TC", "TH"], "decision": "2:1:turn:17"}', '2026-12-31 21:10:43.947+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 72, 2, 'play', '{"cards": ["KD", "KS"], "decision": "2:2:turn:18"}', '2026-12-31 21:10:43.969+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 73, 0, 'play', '{"cards": ["AD", "AH"], "decision": "2:0:turn:19"}', '2026-12-31 21:10:43.985+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 74, 1, 'play', '{"cards": ["2H", "2S"], "decision": "2:1:turn:20"}', '2026-12-31 21:10:44.002+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 75, 2, 'pass', '{"by": "table", "cards": [], "decision": "2:2:turn:21"}', '2026-12-31 21:10:44.008+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 76, 0, 'pass', '{"decision": "2:0:turn:22"}', '2026-12-31 21:10:44.03+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 77, 1, 'play', '{"cards": ["6S"], "decision": "2:1:turn:23"}', '2026-12-31 21:10:44.047+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 78, 2, 'play', '{"cards": ["7S"], "decision": "2:2:turn:24"}', '2026-12-31 21:10:44.058+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 79, 0, 'play', '{"cards": ["9C"], "decision": "2:0:turn:25"}', '2026-12-31 21:10:44.065+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 80, 1, 'play', '{"cards": ["JC"], "decision": "2:1:turn:26"}', '2026-12-31 21:10:44.085+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 81, 2, 'play', '{"cards": ["QS"], "decision": "2:2:turn:27"}', '2026-12-31 21:10:44.101+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 82, 0, 'play', '{"cards": ["KC"], "decision": "2:0:turn:28"}', '2026-12-31 21:10:44.105+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 83, 1, 'play', '{"cards": ["AC"], "decision": "2:1:turn:29"}', '2026-12-31 21:10:44.134+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 84, 2, 'play', '{"cards": ["2D"], "decision": "2:2:turn:30"}', '2026-12-31 21:10:44.156+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 85, 0, 'pass', '{"decision": "2:0:turn:31"}', '2026-12-31 21:10:44.179+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 86, 1, 'pass', '{"decision": "2:1:turn:32"}', '2026-12-31 21:10:44.189+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 87, 2, 'play', '{"cards": ["6D", "6H"], "decision": "2:2:turn:33"}', '2026-12-31 21:10:44.212+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 88, 0, 'pass', '{"decision": "2:0:turn:34"}', '2026-12-31 21:10:44.217+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 89, 1, 'play', '{"cards": ["JD", "JS"], "decision": "2:1:turn:35"}', '2026-12-31 21:10:44.237+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 90, 2, 'pass', '{"decision": "2:2:turn:36"}', '2026-12-31 21:10:44.249+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 91, 1, 'play', '{"cards": ["8D"], "decision": "2:1:turn:37"}', '2026-12-31 21:10:44.283+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 92, 2, 'play', '{"cards": ["TS"], "decision": "2:2:turn:38"}', '2026-12-31 21:10:44.304+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 93, 0, 'play', '{"cards": ["QH"], "decision": "2:0:turn:39"}', '2026-12-31 21:10:44.335+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 94, 1, 'pass', '{"by": "table", "cards": [], "decision": "2:1:turn:40"}', '2026-12-31 21:10:44.359+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 95, 2, 'pass', '{"decision": "2:2:turn:41"}', '2026-12-31 21:10:44.378+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 96, 0, 'play', '{"cards": ["3C", "3D"], "decision": "2:0:turn:42"}', '2026-12-31 21:10:44.385+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 97, 1, 'pass', '{"decision": "2:1:turn:43"}', '2026-12-31 21:10:44.401+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 98, 2, 'play', '{"cards": ["8C", "8S"], "decision": "2:2:turn:44"}', '2026-12-31 21:10:44.427+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 99, 0, 'pass', '{"decision": "2:0:turn:45"}', '2026-12-31 21:10:44.439+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 100, 2, 'play', '{"cards": ["JH"], "decision": "2:2:turn:46"}', '2026-12-31 21:10:44.461+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 101, 0, 'pass', '{"decision": "2:0:turn:47"}', '2026-12-31 21:10:44.476+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 102, 1, 'play', '{"cards": ["QD"], "decision": "2:1:turn:48"}', '2026-12-31 21:10:44.485+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 103, 1, 'play', '{"cards": ["9S"], "decision": "2:1:turn:49"}', '2026-12-31 21:10:44.514+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 104, 8, 'deal', '{"deal": 3, "pack": ["7H", "KD", "4C", "JS", "9S", "TC", "8H", "4S", "AH", "TH", "JD", "2H", "QS", "3H", "3D", "6D", "JH", "5C", "QC", "KH", "8D", "6C", "5D", "7S", "5S", "9D", "7C", "6H", "AD", "2C", "JC", "2D", "AC", "6S", "9H", "3C", "TD", "TS", "QH", "4D", "9C", "AS", "8C", "QD", "KS", "KC", "4H", "3S", "2S", "5H", "7D", "8S"], "dealer": 1, "roundId": "0qar1p5h8bkd0tte"}', '2026-12-31 21:10:44.671+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 105, 2, 'give', '{"cards": ["3H", "4H"], "decision": "3:2:give"}', '2026-12-31 21:10:44.7+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 106, 2, 'play', '{"cards": ["4S"], "decision": "3:2:turn:1"}', '2026-12-31 21:10:44.718+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 107, 0, 'play', '{"cards": ["5C"], "decision": "3:0:turn:2"}', '2026-12-31 21:10:44.737+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 108, 1, 'play', '{"cards": ["6C"], "decision": "3:1:turn:3"}', '2026-12-31 21:10:44.761+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 109, 2, 'play', '{"cards": ["9C"], "decision": "3:2:turn:4"}', '2026-12-31 21:10:44.768+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 110, 0, 'play', '{"cards": ["TC"], "decision": "3:0:turn:5"}', '2026-12-31 21:10:44.787+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 111, 1, 'play', '{"cards": ["JC"], "decision": "3:1:turn:6"}', '2026-12-31 21:10:44.806+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 112, 2, 'play', '{"cards": ["QD"], "decision": "3:2:turn:7"}', '2026-12-31 21:10:44.819+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 113, 0, 'play', '{"cards": ["KS"], "decision": "3:0:turn:8"}', '2026-12-31 21:10:44.831+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 114, 1, 'play', '{"cards": ["2S"], "decision": "3:1:turn:9"}', '2026-12-31 21:10:44.843+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 115, 2, 'play', '{"cards": ["2C", "2D"], "decision": "3:2:turn:10"}', '2026-12-31 21:10:44.864+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 116, 0, 'pass', '{"by": "table", "cards": [], "decision": "3:0:turn:11"}', '2026-12-31 21:10:44.885+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 117, 1, 'pass', '{"decision": "3:1:turn:12"}', '2026-12-31 21:10:44.922+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 118, 2, 'play', '{"cards": ["5D", "5H"], "decision": "3:2:turn:13"}', '2026-12-31 21:10:44.953+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 119, 0, 'play', '{"cards": ["7C", "7D"], "decision": "3:0:turn:14"}', '2026-12-31 21:10:44.969+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 120, 1, 'play', '{"cards": ["8C", "8H"], "decision": "3:1:turn:15"}', '2026-12-31 21:10:44.975+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 121, 2, 'play', '{"cards": ["9D", "9H"], "decision": "3:2:turn:16"}', '2026-12-31 21:10:44.979+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 122, 0, 'play', '{"cards": ["AC", "AH"], "decision": "3:0:turn:17"}', '2026-12-31 21:10:44.988+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 123, 1, 'pass', '{"by": "table", "cards": [], "decision": "3:1:turn:18"}', '2026-12-31 21:10:45.001+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 124, 2, 'pass', '{"decision": "3:2:turn:19"}', '2026-12-31 21:10:45.013+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 125, 0, 'play', '{"cards": ["3C", "3D", "3H", "3S"], "decision": "3:0:turn:20"}', '2026-12-31 21:10:45.027+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 126, 1, 'pass', '{"by": "table", "cards": [], "decision": "3:1:turn:21"}', '2026-12-31 21:10:45.035+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 127, 2, 'pass', '{"decision": "3:2:turn:22"}', '2026-12-31 21:10:45.054+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 128, 0, 'play', '{"cards": ["4C", "4H"], "decision": "3:0:turn:23"}', '2026-12-31 21:10:45.067+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 129, 1, 'play', '{"cards": ["6D", "6H"], "decision": "3:1:turn:24"}', '2026-12-31 21:10:45.084+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 130, 2, 'play', '{"cards": ["JD", "JH"], "decision": "3:2:turn:25"}', '2026-12-31 21:10:45.099+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 131, 0, 'pass', '{"decision": "3:0:turn:26"}', '2026-12-31 21:10:45.117+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 132, 1, 'play', '{"cards": ["QC", "QS"], "decision": "3:1:turn:27"}', '2026-12-31 21:10:45.126+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 133, 2, 'play', '{"cards": ["KD", "KH"], "decision": "3:2:turn:28"}', '2026-12-31 21:10:45.144+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 134, 1, 'pass', '{"decision": "3:1:turn:29"}', '2026-12-31 21:10:45.159+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 135, 2, 'play', '{"cards": ["9S"], "decision": "3:2:turn:30"}', '2026-12-31 21:10:45.18+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 136, 0, 'play', '{"cards": ["QH"], "decision": "3:0:turn:31"}', '2026-12-31 21:10:45.206+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 137, 1, 'play', '{"cards": ["KC"], "decision": "3:1:turn:32"}', '2026-12-31 21:10:45.217+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 138, 2, 'play', '{"cards": ["AD"], "decision": "3:2:turn:33"}', '2026-12-31 21:10:45.232+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 139, 0, 'pass', '{"decision": "3:0:turn:34"}', '2026-12-31 21:10:45.241+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 140, 1, 'pass', '{"decision": "3:1:turn:35"}', '2026-12-31 21:10:45.262+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 141, 2, 'play', '{"cards": ["TS"], "decision": "3:2:turn:36"}', '2026-12-31 21:10:45.278+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 142, 0, 'play', '{"cards": ["AS"], "decision": "3:0:turn:37"}', '2026-12-31 21:10:45.285+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 143, 1, 'pass', '{"decision": "3:1:turn:38"}', '2026-12-31 21:10:45.297+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 144, 2, 'play', '{"cards": ["2H"], "decision": "3:2:turn:39"}', '2026-12-31 21:10:45.317+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 145, 0, 'pass', '{"decision": "3:0:turn:40"}', '2026-12-31 21:10:45.346+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 146, 0, 'play', '{"cards": ["7S"], "decision": "3:0:turn:41"}', '2026-12-31 21:10:45.375+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 147, 1, 'play', '{"cards": ["8S"], "decision": "3:1:turn:42"}', '2026-12-31 21:10:45.397+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 148, 0, 'pass', '{"decision": "3:0:turn:43"}', '2026-12-31 21:10:45.409+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 149, 1, 'play', '{"cards": ["4D"], "decision": "3:1:turn:44"}', '2026-12-31 21:10:45.423+00');
INSERT INTO public."Move" VALUES ('0ht01zzbm14ex0kz', 150, 0, 'play', '{"cards": ["8D"], "decision": "3:0:turn:45"}', '2026-12-31 21:10:45.456+00');
INSERT INTO public."Move" VALUES ('ey7e6c9cdkfmx3j5', 1, 8, 'sit', '{"identity": {"id": "6ye4fj5sgkqtmcw2", "name": "Zoë", "guest": false, "nameKey": "zoë"}}', '2026-12-31 21:10:45.987+00');
INSERT INTO public."Move" VALUES ('ey7e6c9cdkfmx3j5', 2, 8, 'sit', '{"identity": {"id": "5breanz857301d3j", "name": "健", "guest": false, "nameKey": "健"}}', '2026-12-31 21:10:46.161+00');
INSERT INTO public."Move" VALUES ('ey7e6c9cdkfmx3j5', 3, 8, 'sit', '{"identity": {"id": "r526r0k2ab240enw", "name": "Dan", "guest": true, "nameKey": "dan"}}', '2026-12-31 21:10:46.362+00');
INSERT INTO public."Move" VALUES ('ey7e6c9cdkfmx3j5', 4, 8, 'start', '{"asker": "pqsssp5s8exx0z11", "seriesId": "sa48rkhhjp0b3dkj"}', '2026-12-31 21:10:46.424+00');
INSERT INTO public."Move" VALUES ('ey7e6c9cdkfmx3j5', 5, 8, 'deal', '{"deal": 1, "pack": ["5S", "9S", "5D", "3S", "KC", "QS", "7H", "6C", "7C", "3H", "TC", "AS", "4C", "5C", "3C", "TS", "9C", "3D", "KH", "9D", "JD", "AD", "8S", "QH", "6D", "6H", "TH", "2D", "8C", "JC", "TD", "KS", "JS", "7S", "JH", "7D", "2C", "9H", "KD", "AC", "5H", "8D", "6S", "QD", "8H", "4H", "AH", "2S", "4D", "2H", "4S", "QC"], "dealer": 2, "roundId": "71wtfw3zkrv9hqmm"}', '2026-12-31 21:10:46.758+00');
INSERT INTO public."Move" VALUES ('ey7e6c9cdkfmx3j5', 6, 1, 'play', '{"cards": ["3C"], "decision": "1:1:turn:0"}', '2026-12-31 21:10:46.864+00');
INSERT INTO public."Round" VALUES ('7j8dexqshhxkmbr3', 'jm6qswyerhc43yc7', 1, true, '{"bots": [null, null, null], "hands": ["3H 4H 4S 5S 6C 7C 7D 7H 8D 8H 9D TD TH JH QD AC 2S", "3S 5H 6D 7S 8C 8S 9C 9S TC TS QC QH QS KC KD KH AH 2D", "3C 3D 4C 4D 5C 5D 6H 6S 9H JC JD JS KS AD AS 2C 2H"], "rules": {"pass": "sits-out", "runs": false, "twos": "pair-beats-single", "bombs": "off", "decks": 1, "equal": "illegal", "trade": 2, "jokers": 0, "preset": "points", "seating": "fixed", "downfall": false, "eightCut": false, "goingOut": "play-on", "jackBack": false, "suitLock": false, "firstLead": "3C-forced", "laterLead": "president", "vicesFrom": 4, "completion": "off", "foulFinish": false, "revolution": "off", "spadeThree": false, "leaderMayPass": true, "viceTradeFrom": 6}, "dealer": 0, "format": "president-round/1", "actions": ["2 play 3C 3D", "0 play 4H 4S", "1 play 8C 8S", "2 play JC JD", "0 pass", "1 play QC QH", "2 play AD AS", "1 pass", "2 play 4C 4D", "0 play 7C 7D", "1 play 9C 9S", "2 play 2C 2H", "0 pass", "1 pass", "2 play 5C 5D", "0 play 8D 8H", "1 play TC TS", "2 pass", "0 pass", "1 play 3S", "2 play 6H", "0 play 7H", "1 play QS", "2 play KS", "0 play AC", "1 play 2D", "2 pass", "0 pass", "1 play 5H", "2 play 6S", "0 play 9D", "1 play KC", "2 pass", "0 play 2S", "1 pass", "0 play 3H", "1 play 6D", "2 play 9H", "0 play TD", "1 play KD", "2 pass", "0 pass", "1 play 7S", "2 play JS", "0 play QD", "1 play KH", "0 pass", "1 play AH"], "endedAt": "2026-12-31T21:10:43.248Z", "players": ["", "", ""], "standIns": []}', '{pqsssp5s8exx0z11,6ye4fj5sgkqtmcw2,5breanz857301d3j}', '[{"title": "president", "player": "5breanz857301d3j", "points": 2}, {"title": "citizen", "player": "6ye4fj5sgkqtmcw2", "points": 0}, {"title": "scum", "player": "pqsssp5s8exx0z11", "points": -2}]', '2026-12-31 21:10:43.248+00');
INSERT INTO public."Round" VALUES ('a8mrc57njnzgak68', 'jm6qswyerhc43yc7', 2, true, '{"bots": [null, null, null], "hands": ["3C 3D 4C 5C 5H 7C 7H 8H 9C 9H QC QH KC AD AH AS 2D", "3H 3S 6C 6S 8D 9D 9S TC TH JC JD JS QD KH AC 2C 2H 2S", "4D 4H 4S 5D 5S 6D 6H 7D 7S 8C 8S TD TS JH QS KD KS"], "rules": {"pass": "sits-out", "runs": false, "twos": "pair-beats-single", "bombs": "off", "decks": 1, "equal": "illegal", "trade": 2, "jokers": 0, "preset": "points", "seating": "fixed", "downfall": false, "eightCut": false, "goingOut": "play-on", "jackBack": false, "suitLock": false, "firstLead": "3C-forced", "laterLead": "president", "vicesFrom": 4, "completion": "off", "foulFinish": false, "revolution": "off", "spadeThree": false, "leaderMayPass": true, "viceTradeFrom": 6}, "format": "president-round/1", "actions": ["2 give 4D 4H", "2 play 4S", "0 play 5C", "1 play 6C", "2 play 7D", "0 play 8H", "1 play 9D", "2 play TD", "0 play QC", "1 play KH", "2 play AS", "0 pass", "1 play 2C", "2 pass", "1 play 3H 3S", "2 play 5D 5S", "0 play 7C 7H", "1 play TC TH", "2 play KD KS", "0 play AD AH", "1 play 2H 2S", "2 pass", "0 pass", "1 play 6S", "2 play 7S", "0 play 9C", "1 play JC", "2 play QS", "0 play KC", "1 play AC", "2 play 2D", "0 pass", "1 pass", "2 play 6D 6H", "0 pass", "1 play JD JS", "2 pass", "1 play 8D", "2 play TS", "0 play QH", "1 pass", "2 pass", "0 play 3C 3D", "1 pass", "2 play 8C 8S", "0 pass", "2 play JH", "0 pass", "1 play QD", "1 play 9S"], "endedAt": "2026-12-31T21:10:44.560Z", "players": ["", "", ""], "previous": [2, 1, 0], "standIns": []}', '{pqsssp5s8exx0z11,6ye4fj5sgkqtmcw2,5breanz857301d3j}', '[{"title": "president", "player": "5breanz857301d3j", "points": 2}, {"title": "citizen", "player": "6ye4fj5sgkqtmcw2", "points": 0}, {"title": "scum", "player": "pqsssp5s8exx0z11", "points": -2}]', '2026-12-31 21:10:44.56+00');
INSERT INTO public."Round" VALUES ('0qar1p5h8bkd0tte', 'jm6qswyerhc43yc7', 3, true, '{"bots": [null, null, null], "hands": ["3C 3D 3S 4C 5C 7C 7D 7S 8D TC QH KS AC AH AS 2C 2H", "4D 5S 6C 6D 6H 6S 7H 8C 8H 8S TD TH JC JS QC QS KC 2S", "3H 4H 4S 5D 5H 9C 9D 9H 9S TS JD JH QD KD KH AD 2D"], "rules": {"pass": "sits-out", "runs": false, "twos": "pair-beats-single", "bombs": "off", "decks": 1, "equal": "illegal", "trade": 2, "jokers": 0, "preset": "points", "seating": "fixed", "downfall": false, "eightCut": false, "goingOut": "play-on", "jackBack": false, "suitLock": false, "firstLead": "3C-forced", "laterLead": "president", "vicesFrom": 4, "completion": "off", "foulFinish": false, "revolution": "off", "spadeThree": false, "leaderMayPass": true, "viceTradeFrom": 6}, "format": "president-round/1", "actions": ["2 give 3H 4H", "2 play 4S", "0 play 5C", "1 play 6C", "2 play 9C", "0 play TC", "1 play JC", "2 play QD", "0 play KS", "1 play 2S", "2 play 2C 2D", "0 pass", "1 pass", "2 play 5D 5H", "0 play 7C 7D", "1 play 8C 8H", "2 play 9D 9H", "0 play AC AH", "1 pass", "2 pass", "0 play 3C 3D 3H 3S", "1 pass", "2 pass", "0 play 4C 4H", "1 play 6D 6H", "2 play JD JH", "0 pass", "1 play QC QS", "2 play KD KH", "1 pass", "2 play 9S", "0 play QH", "1 play KC", "2 play AD", "0 pass", "1 pass", "2 play TS", "0 play AS", "1 pass", "2 play 2H", "0 pass", "0 play 7S", "1 play 8S", "0 pass", "1 play 4D", "0 play 8D"], "endedAt": "2026-12-31T21:10:45.500Z", "players": ["", "", ""], "previous": [2, 1, 0], "standIns": []}', '{pqsssp5s8exx0z11,6ye4fj5sgkqtmcw2,5breanz857301d3j}', '[{"title": "president", "player": "5breanz857301d3j", "points": 2}, {"title": "citizen", "player": "pqsssp5s8exx0z11", "points": 0}, {"title": "scum", "player": "6ye4fj5sgkqtmcw2", "points": -2}]', '2026-12-31 21:10:45.5+00');
INSERT INTO public."RuleSet" VALUES ('pqsssp5s8exx0z11', 'Friday "night" \ rules', 'daifugo', '{"pass": "sits-out", "runs": true, "twos": "high", "bombs": "off", "decks": 1, "equal": "illegal", "trade": 2, "jokers": 2, "seating": "fixed", "downfall": true, "eightCut": true, "goingOut": "play-on", "jackBack": false, "suitLock": true, "firstLead": "3D", "laterLead": "scum", "vicesFrom": 4, "completion": "off", "foulFinish": true, "revolution": "any-four", "spadeThree": true, "leaderMayPass": false, "viceTradeFrom": 4}');
INSERT INTO public."Secret" VALUES ('sign-in', 'DH_x2jMq5cQ_GBi9k3ghZ9iBFGcJzimuNoZZM_NIeIg');
INSERT INTO public."Series" VALUES ('jm6qswyerhc43yc7', '0ht01zzbm14ex0kz', true, true, '{"clock": 60, "rated": true, "rules": {"pass": "sits-out", "runs": false, "twos": "pair-beats-single", "bombs": "off", "decks": 1, "equal": "illegal", "trade": 2, "jokers": 0, "seating": "fixed", "downfall": false, "eightCut": false, "goingOut": "play-on", "jackBack": false, "suitLock": false, "firstLead": "3C-forced", "laterLead": "president", "vicesFrom": 4, "completion": "off", "foulFinish": false, "revolution": "off", "spadeThree": false, "leaderMayPass": true, "viceTradeFrom": 6}, "seats": 8, "decree": false, "length": {"kind": "rounds", "rounds": 3}, "preset": "points", "scoring": "points", "tracker": true, "titleSet": "president", "spectators": true, "visibility": "public", "formalAddress": false}', '[{"id": "pqsssp5s8exx0z11", "away": false, "name": "", "level": null, "points": -4, "rounds": 3, "forfeits": 0, "lastPlace": 1, "lastTitle": "citizen"}, {"id": "6ye4fj5sgkqtmcw2", "away": false, "name": "", "level": null, "points": -2, "rounds": 3, "forfeits": 0, "lastPlace": 2, "lastTitle": "scum"}, {"id": "5breanz857301d3j", "away": false, "name": "", "level": null, "points": 6, "rounds": 3, "forfeits": 0, "lastPlace": 0, "lastTitle": "president"}]', 3, '2026-12-31 21:10:43.176+00', '2026-12-31 21:10:45.471+00');
INSERT INTO public."SeriesPlayer" VALUES ('jm6qswyerhc43yc7', 'pqsssp5s8exx0z11', true, '2026-12-31 21:10:43.189+00', 1500, 1357, '2026-12-31 21:10:45.644+00');
INSERT INTO public."SeriesPlayer" VALUES ('jm6qswyerhc43yc7', '6ye4fj5sgkqtmcw2', true, '2026-12-31 21:10:43.189+00', 1500, 1529, '2026-12-31 21:10:45.671+00');
INSERT INTO public."SeriesPlayer" VALUES ('jm6qswyerhc43yc7', '5breanz857301d3j', true, '2026-12-31 21:10:43.189+00', 1500, 1615, '2026-12-31 21:10:45.701+00');
INSERT INTO public."SignIn" VALUES ('55g8yv5cj20aqqpw', 'pqsssp5s8exx0z11', '2026-12-31 21:10:39.88+00');
INSERT INTO public."SignIn" VALUES ('34xkfh5kaytmvrmk', '6ye4fj5sgkqtmcw2', '2026-12-31 21:10:40.339+00');
INSERT INTO public."SignIn" VALUES ('v3dt1rvqvrewkr1n', '5breanz857301d3j', '2026-12-31 21:10:40.446+00');
INSERT INTO public."SignIn" VALUES ('f4n43hw032x3vc7c', 'r526r0k2ab240enw', '2026-12-31 21:10:40.562+00');
INSERT INTO public."Sitting" VALUES ('pqsssp5s8exx0z11', '0ht01zzbm14ex0kz');
INSERT INTO public."Sitting" VALUES ('6ye4fj5sgkqtmcw2', '0ht01zzbm14ex0kz');
INSERT INTO public."Sitting" VALUES ('5breanz857301d3j', '0ht01zzbm14ex0kz');
INSERT INTO public."Sitting" VALUES ('pqsssp5s8exx0z11', 'ey7e6c9cdkfmx3j5');
INSERT INTO public."Sitting" VALUES ('6ye4fj5sgkqtmcw2', 'ey7e6c9cdkfmx3j5');
INSERT INTO public."Sitting" VALUES ('5breanz857301d3j', 'ey7e6c9cdkfmx3j5');
INSERT INTO public."Sitting" VALUES ('r526r0k2ab240enw', 'ey7e6c9cdkfmx3j5');
INSERT INTO public."Table" VALUES ('0ht01zzbm14ex0kz', 150, '{"state":{"G":{"phase":"over","settings":{"visibility":"public","rated":true,"preset":"points","rules":{"decks":1,"firstLead":"3C-forced","laterLead":"president","seating":"fixed","vicesFrom":4,"viceTradeFrom":6,"trade":2,"pass":"sits-out","leaderMayPass":true,"goingOut":"play-on","twos":"pair-beats-single","bombs":"off","revolution":"off","equal":"illegal","completion":"off","foulFinish":false,"jokers":0,"runs":false,"suitLock":false,"eightCut":false,"jackBack":false,"spadeThree":false,"downfall":false},"seats":8,"length":{"kind":"rounds","rounds":3},"scoring":"points","titleSet":"president","clock":60,"decree":false,"formalAddress":false,"tracker":true,"spectators":true},"exhibition":false,"closed":false,"chairs":[{"id":"pqsssp5s8exx0z11","name":"Ann","nameKey":"ann","guest":false,"kind":"person","arrival":1,"present":true,"sittingOut":false,"minded":false,"misses":0,"ready":false},{"id":"6ye4fj5sgkqtmcw2","name":"Zoë","nameKey":"zoë","guest":false,"kind":"person","arrival":2,"present":true,"sittingOut":false,"minded":false,"misses":0,"ready":false},{"id":"5breanz857301d3j","name":"健","nameKey":"健","guest":false,"kind":"person","arrival":3,"present":true,"sittingOut":false,"minded":false,"misses":0,"ready":false},null,null,null,null,null],"claims":[],"removed":[],"series":{"id":"jm6qswyerhc43yc7","rated":true,"roundsPlayed":3,"lastRoundCalled":false,"standings":[{"id":"pqsssp5s8exx0z11","name":"Ann","level":null,"points":-4,"rounds":3,"lastPlace":1,"lastTitle":"citizen","away":false,"forfeits":0},{"id":"6ye4fj5sgkqtmcw2","name":"Zoë","level":null,"points":-2,"rounds":3,"lastPlace":2,"lastTitle":"scum","away":false,"forfeits":0},{"id":"5breanz857301d3j","name":"健","level":null,"points":6,"rounds":3,"lastPlace":0,"lastTitle":"president","away":false,"forfeits":0}],"ranking":["5breanz857301d3j","pqsssp5s8exx0z11","6ye4fj5sgkqtmcw2"]},"dealt":{"id":"0qar1p5h8bkd0tte","number":3,"preset":"points","players":[{"id":"pqsssp5s8exx0z11","name":"Ann","level":null,"chair":0},{"id":"6ye4fj5sgkqtmcw2","name":"Zoë","level":null,"chair":1},{"id":"5breanz857301d3j","name":"健","level":null,"chair":2}],"decree":{"kind":"none"},"standIns":[],"round":{"position":{"rules":{"decks":1,"firstLead":"3C-forced","laterLead":"president","seating":"fixed","vicesFrom":4,"viceTradeFrom":6,"trade":2,"pass":"sits-out","leaderMayPass":true,"goingOut":"play-on","twos":"pair-beats-single","bombs":"off","revolution":"off","equal":"illegal","completion":"off","foulFinish":false,"jokers":0,"runs":false,"suitLock":false,"eightCut":false,"jackBack":false,"spadeThree":false,"downfall":false},"previous":[2,1,0],"turnOrder":[0,1,2],"counts":[0,6,0],"givers":[],"mustInclude":null,"trick":{"number":8,"plays":[{"shape":"set","cards":["4D"],"rank":1,"seat":1},{"shape":"set","cards":["8D"],"rank":5,"seat":0}],"waiting":[],"passed":[],"sittingOut":[],"lock":null,"jackBack":false,"duty":false},"revolution":false,"out":[2,0],"fouled":[],"fallen":null},"dealer":0,"dealt":[["3C","3D","3S","4C","5C","7C","7D","7S","8D","TC","QH","KS","AC","AH","AS","2C","2H"],["4D","5S","6C","6D","6H","6S","7H","8C","8H","8S","TD","TH","JC","JS","QC","QS","KC","2S"],["3H","4H","4S","5D","5H","9C","9D","9H","9S","TS","JD","JH","QD","KD","KH","AD","2D"]],"hands":[[],["5S","6S","7H","TD","TH","JS"],[]],"trades":[{"payer":0,"receiver":2,"count":2,"tribute":["2C","2H"],"gift":["3H","4H"]}],"actions":["2 give 3H 4H","2 play 4S","0 play 5C","1 play 6C","2 play 9C","0 play TC","1 play JC","2 play QD","0 play KS","1 play 2S","2 play 2C 2D","0 pass","1 pass","2 play 5D 5H","0 play 7C 7D","1 play 8C 8H","2 play 9D 9H","0 play AC AH","1 pass","2 pass","0 play 3C 3D 3H 3S","1 pass","2 pass","0 play 4C 4H","1 play 6D 6H","2 play JD JH","0 pass","1 play QC QS","2 play KD KH","1 pass","2 play 9S","0 play QH","1 play KC","2 play AD","0 pass","1 pass","2 play TS","0 play AS","1 pass","2 play 2H","0 pass","0 play 7S","1 play 8S","0 pass","1 play 4D","0 play 8D"]}},"decree":null,"arrivals":3,"deals":3,"clockEpoch":0},"ctx":{"numPlayers":9,"turn":147,"currentPlayer":"8","playOrder":["0","1","2","3","4","5","6","7","8"],"playOrderPos":8,"phase":"over","activePlayers":{"0":null,"1":null,"2":null,"3":null,"4":null,"5":null,"6":null,"7":null,"8":null},"_activePlayersMinMoves":null,"_activePlayersMaxMoves":null,"_activePlayersNumMoves":{"0":0,"1":0,"2":0,"3":0,"4":0,"5":0,"6":0,"7":0,"8":0},"_prevActivePlayers":[],"_nextActivePlayers":null,"numMoves":0},"plugins":{"random":{"data":{"seed":0}},"log":{"data":{}},"events":{"data":{}}},"_undo":[],"_redo":[],"_stateID":150},"deadlines":[]}', NULL, 'waiting', true, '{"host": "Ann", "stage": "over", "paused": false, "players": [{"id": "pqsssp5s8exx0z11", "name": "Ann", "level": null}, {"id": "6ye4fj5sgkqtmcw2", "name": "Zoë", "level": null}, {"id": "5breanz857301d3j", "name": "健", "level": null}], "settings": {"clock": 60, "rated": true, "rules": {"pass": "sits-out", "runs": false, "twos": "pair-beats-single", "bombs": "off", "decks": 1, "equal": "illegal", "trade": 2, "jokers": 0, "seating": "fixed", "downfall": false, "eightCut": false, "goingOut": "play-on", "jackBack": false, "suitLock": false, "firstLead": "3C-forced", "laterLead": "president", "vicesFrom": 4, "completion": "off", "foulFinish": false, "revolution": "off", "spadeThree": false, "leaderMayPass": true, "viceTradeFrom": 6}, "seats": 8, "decree": false, "length": {"kind": "rounds", "rounds": 3}, "preset": "points", "scoring": "points", "tracker": true, "titleSet": "president", "spectators": true, "visibility": "public", "formalAddress": false}, "botChairs": [], "welcoming": false, "exhibition": false, "openChairs": 5, "roundsPlayed": 3}', 3, '{pqsssp5s8exx0z11,6ye4fj5sgkqtmcw2,5breanz857301d3j}', '2026-12-31 21:10:41.048+00');
INSERT INTO public."Table" VALUES ('ey7e6c9cdkfmx3j5', 6, '{"state":{"G":{"phase":"play","settings":{"visibility":"link","rated":false,"preset":"points","rules":{"decks":1,"firstLead":"3C-forced","laterLead":"president","seating":"fixed","vicesFrom":4,"viceTradeFrom":6,"trade":2,"pass":"sits-out","leaderMayPass":true,"goingOut":"play-on","twos":"pair-beats-single","bombs":"off","revolution":"off","equal":"illegal","completion":"off","foulFinish":false,"jokers":0,"runs":false,"suitLock":false,"eightCut":false,"jackBack":false,"spadeThree":false,"downfall":false},"seats":8,"length":{"kind":"rounds","rounds":2},"scoring":"points","titleSet":"president","clock":0,"decree":false,"formalAddress":false,"tracker":true,"spectators":true},"exhibition":false,"closed":false,"chairs":[{"id":"pqsssp5s8exx0z11","name":"Ann","nameKey":"ann","guest":false,"kind":"person","arrival":1,"present":true,"sittingOut":false,"minded":false,"misses":0,"ready":false},{"id":"6ye4fj5sgkqtmcw2","name":"Zoë","nameKey":"zoë","guest":false,"kind":"person","arrival":2,"present":true,"sittingOut":false,"minded":false,"misses":0,"ready":false},{"id":"5breanz857301d3j","name":"健","nameKey":"健","guest":false,"kind":"person","arrival":3,"present":true,"sittingOut":false,"minded":false,"misses":0,"ready":false},{"id":"r526r0k2ab240enw","name":"Dan","nameKey":"dan","guest":true,"kind":"person","arrival":4,"present":true,"sittingOut":false,"minded":false,"misses":0,"ready":false},null,null,null,null],"claims":[],"removed":[],"series":{"id":"sa48rkhhjp0b3dkj","rated":false,"roundsPlayed":0,"lastRoundCalled":false,"standings":[{"id":"pqsssp5s8exx0z11","name":"Ann","level":null,"points":0,"rounds":0,"lastPlace":null,"lastTitle":null,"away":false,"forfeits":0},{"id":"6ye4fj5sgkqtmcw2","name":"Zoë","level":null,"points":0,"rounds":0,"lastPlace":null,"lastTitle":null,"away":false,"forfeits":0},{"id":"5breanz857301d3j","name":"健","level":null,"points":0,"rounds":0,"lastPlace":null,"lastTitle":null,"away":false,"forfeits":0},{"id":"r526r0k2ab240enw","name":"Dan","level":null,"points":0,"rounds":0,"lastPlace":null,"lastTitle":null,"away":false,"forfeits":0}],"ranking":[]},"dealt":{"id":"71wtfw3zkrv9hqmm","number":1,"preset":"points","players":[{"id":"pqsssp5s8exx0z11","name":"Ann","level":null,"chair":0},{"id":"6ye4fj5sgkqtmcw2","name":"Zoë","level":null,"chair":1},{"id":"5breanz857301d3j","name":"健","level":null,"chair":2},{"id":"r526r0k2ab240enw","name":"Dan","level":null,"chair":3}],"decree":{"kind":"none"},"standIns":[],"round":{"position":{"rules":{"decks":1,"firstLead":"3C-forced","laterLead":"president","seating":"fixed","vicesFrom":4,"viceTradeFrom":6,"trade":2,"pass":"sits-out","leaderMayPass":true,"goingOut":"play-on","twos":"pair-beats-single","bombs":"off","revolution":"off","equal":"illegal","completion":"off","foulFinish":false,"jokers":0,"runs":false,"suitLock":false,"eightCut":false,"jackBack":false,"spadeThree":false,"downfall":false},"previous":null,"turnOrder":[0,1,2,3],"counts":[13,12,13,13],"givers":[],"mustInclude":null,"trick":{"number":1,"plays":[{"shape":"set","cards":["3C"],"rank":0,"seat":1}],"waiting":[2,3,0],"passed":[],"sittingOut":[],"lock":null,"jackBack":false,"duty":false},"revolution":false,"out":[],"fouled":[],"fallen":null},"dealer":2,"dealt":[["3D","3H","4H","5C","6H","7S","8D","9H","9S","JC","QS","AD","2H"],["3C","4S","5D","6S","7H","8S","TC","TD","TH","JH","KD","KH","AH"],["3S","6C","7D","9D","TS","QC","QD","QH","KS","AC","AS","2D","2S"],["4C","4D","5H","5S","6D","7C","8C","8H","9C","JD","JS","KC","2C"]],"hands":[["3D","3H","4H","5C","6H","7S","8D","9H","9S","JC","QS","AD","2H"],["4S","5D","6S","7H","8S","TC","TD","TH","JH","KD","KH","AH"],["3S","6C","7D","9D","TS","QC","QD","QH","KS","AC","AS","2D","2S"],["4C","4D","5H","5S","6D","7C","8C","8H","9C","JD","JS","KC","2C"]],"trades":[],"actions":["1 play 3C"]}},"decree":null,"arrivals":4,"deals":1,"clockEpoch":0},"ctx":{"numPlayers":9,"turn":4,"currentPlayer":"2","playOrder":["0","1","2","3","4","5","6","7","8"],"playOrderPos":2,"phase":"play","activePlayers":{"0":null,"1":null,"2":null,"3":null,"4":null,"5":null,"6":null,"7":null,"8":null},"_activePlayersMinMoves":null,"_activePlayersMaxMoves":null,"_activePlayersNumMoves":{"0":0,"1":0,"2":0,"3":0,"4":0,"5":0,"6":0,"7":0,"8":0},"_prevActivePlayers":[],"_nextActivePlayers":null,"numMoves":0},"plugins":{"random":{"data":{"seed":0}},"log":{"data":{}},"events":{"data":{}}},"_undo":[],"_redo":[],"_stateID":6},"deadlines":[]}', NULL, 'playing', false, '{"host": "Ann", "stage": "playing", "paused": false, "players": [{"id": "pqsssp5s8exx0z11", "name": "Ann", "level": null}, {"id": "6ye4fj5sgkqtmcw2", "name": "Zoë", "level": null}, {"id": "5breanz857301d3j", "name": "健", "level": null}, {"id": "r526r0k2ab240enw", "name": "Dan", "level": null}], "settings": {"clock": 0, "rated": false, "rules": {"pass": "sits-out", "runs": false, "twos": "pair-beats-single", "bombs": "off", "decks": 1, "equal": "illegal", "trade": 2, "jokers": 0, "seating": "fixed", "downfall": false, "eightCut": false, "goingOut": "play-on", "jackBack": false, "suitLock": false, "firstLead": "3C-forced", "laterLead": "president", "vicesFrom": 4, "completion": "off", "foulFinish": false, "revolution": "off", "spadeThree": false, "leaderMayPass": true, "viceTradeFrom": 6}, "seats": 8, "decree": false, "length": {"kind": "rounds", "rounds": 2}, "preset": "points", "scoring": "points", "tracker": true, "titleSet": "president", "spectators": true, "visibility": "link", "formalAddress": false}, "botChairs": [], "welcoming": true, "exhibition": false, "openChairs": 4, "roundsPlayed": 0}', 4, '{pqsssp5s8exx0z11,6ye4fj5sgkqtmcw2,5breanz857301d3j,r526r0k2ab240enw}', '2026-12-31 21:10:45.825+00');
INSERT INTO public."TransferLink" VALUES ('55858dba19b4f2e6e8f29a530e1c5747c1b88ed0898a42fedfe3c6ba04d3303c', 'r526r0k2ab240enw', '2026-12-31 21:25:40.827+00');
INSERT INTO public."User" VALUES ('r526r0k2ab240enw', 'Dan', NULL, NULL, false, NULL, '2026-12-31 21:10:40.538+00', NULL, NULL, 0, false, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public."User" VALUES ('pqsssp5s8exx0z11', 'Ann', 'ann', 'scrypt$32768$8$3$aHu07imtMjL33OBk0nOwSg$9PsfeAQEokNRDRSCBUD9JuZGoCWtoz8tzi9-8sqvs7s', false, NULL, '2026-12-31 21:10:39.84+00', 21.413689149063217, 8.058224222802378, 1, false, 0, 0, 1, 0, 2, 0, 0);
INSERT INTO public."User" VALUES ('6ye4fj5sgkqtmcw2', 'Zoë', 'zoë', NULL, false, NULL, '2026-12-31 21:10:40.217+00', 25.717262170187357, 8.058224222802378, 1, false, 0, 0, 2, 0, 1, 0, 0);
INSERT INTO public."User" VALUES ('5breanz857301d3j', '健', '健', NULL, false, NULL, '2026-12-31 21:10:40.408+00', 27.869048680749426, 8.205243377397993, 1, false, 3, 0, 0, 0, 0, 3, 3);
INSERT INTO public._prisma_migrations VALUES ('1a500195-922b-4a4f-b3c5-486989f6cbbf', 'b407f5b3263d99320d95e3a3e245ed79de92d45190ad8631f4ef42bd881db2f3', '2026-12-31 21:11:12.829502+00', '20261231205912_initial', NULL, NULL, '2026-12-31 21:11:12.829502+00', 1);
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
