-- CreateEnum
CREATE TYPE "TableStatus" AS ENUM ('waiting', 'playing', 'paused', 'closed');

-- CreateTable
CREATE TABLE "Secret" (
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Secret_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT,
    "passwordHash" TEXT,
    "moderator" BOOLEAN NOT NULL DEFAULT false,
    "bannedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "mu" DOUBLE PRECISION,
    "sigma" DOUBLE PRECISION,
    "ratedSeries" INTEGER NOT NULL DEFAULT 0,
    "established" BOOLEAN NOT NULL DEFAULT false,
    "asPresident" INTEGER NOT NULL DEFAULT 0,
    "asVicePresident" INTEGER NOT NULL DEFAULT 0,
    "asCitizen" INTEGER NOT NULL DEFAULT 0,
    "asViceScum" INTEGER NOT NULL DEFAULT 0,
    "asScum" INTEGER NOT NULL DEFAULT 0,
    "streak" INTEGER NOT NULL DEFAULT 0,
    "bestStreak" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SignIn" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "SignIn_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TransferLink" (
    "tokenHash" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "TransferLink_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "ExternalAccount" (
    "provider" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "ExternalAccount_pkey" PRIMARY KEY ("provider","subject")
);

-- CreateTable
CREATE TABLE "RuleSet" (
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "preset" TEXT NOT NULL,
    "rules" JSONB NOT NULL,

    CONSTRAINT "RuleSet_pkey" PRIMARY KEY ("userId","name")
);

-- CreateTable
CREATE TABLE "Table" (
    "id" TEXT NOT NULL,
    "stateId" INTEGER NOT NULL,
    "state" TEXT NOT NULL,
    "dueAt" TIMESTAMPTZ(3),
    "status" "TableStatus" NOT NULL,
    "isPublic" BOOLEAN NOT NULL,
    "listing" JSONB NOT NULL,
    "company" INTEGER NOT NULL,
    "userIds" TEXT[],
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Table_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Sitting" (
    "userId" TEXT NOT NULL,
    "tableId" TEXT NOT NULL,

    CONSTRAINT "Sitting_pkey" PRIMARY KEY ("userId","tableId")
);

-- CreateTable
CREATE TABLE "Move" (
    "tableId" TEXT NOT NULL,
    "stateId" INTEGER NOT NULL,
    "player" SMALLINT NOT NULL,
    "name" TEXT NOT NULL,
    "args" JSONB NOT NULL,
    "madeAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Move_pkey" PRIMARY KEY ("tableId","stateId")
);

-- CreateTable
CREATE TABLE "ChatLine" (
    "id" TEXT NOT NULL,
    "tableId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "channel" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "forfeit" BOOLEAN NOT NULL,
    "saidAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ChatLine_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Series" (
    "id" TEXT NOT NULL,
    "tableId" TEXT NOT NULL,
    "isPublic" BOOLEAN NOT NULL,
    "rated" BOOLEAN NOT NULL,
    "settings" JSONB NOT NULL,
    "standings" JSONB NOT NULL,
    "roundsPlayed" INTEGER NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "endedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Series_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SeriesPlayer" (
    "seriesId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "isPublic" BOOLEAN NOT NULL,
    "joinedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "ratingBefore" INTEGER,
    "ratingAfter" INTEGER,
    "ratedAt" TIMESTAMPTZ(3),

    CONSTRAINT "SeriesPlayer_pkey" PRIMARY KEY ("seriesId","userId")
);

-- CreateTable
CREATE TABLE "Round" (
    "id" TEXT NOT NULL,
    "seriesId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "isPublic" BOOLEAN NOT NULL,
    "record" JSONB NOT NULL,
    "playerIds" TEXT[],
    "places" JSONB NOT NULL,
    "endedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Round_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "User_nameKey_key" ON "User"("nameKey");

-- CreateIndex
CREATE INDEX "User_established_mu_idx" ON "User"("established", "mu");

-- CreateIndex
CREATE INDEX "SignIn_userId_idx" ON "SignIn"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "TransferLink_userId_key" ON "TransferLink"("userId");

-- CreateIndex
CREATE INDEX "ExternalAccount_userId_idx" ON "ExternalAccount"("userId");

-- CreateIndex
CREATE INDEX "Table_status_isPublic_company_idx" ON "Table"("status", "isPublic", "company");

-- CreateIndex
CREATE INDEX "Table_userIds_idx" ON "Table" USING GIN ("userIds");

-- CreateIndex
CREATE INDEX "Sitting_tableId_idx" ON "Sitting"("tableId");

-- CreateIndex
CREATE INDEX "ChatLine_tableId_channel_saidAt_idx" ON "ChatLine"("tableId", "channel", "saidAt");

-- CreateIndex
CREATE INDEX "ChatLine_userId_idx" ON "ChatLine"("userId");

-- CreateIndex
CREATE INDEX "Series_tableId_idx" ON "Series"("tableId");

-- CreateIndex
CREATE INDEX "SeriesPlayer_userId_joinedAt_seriesId_idx" ON "SeriesPlayer"("userId", "joinedAt", "seriesId");

-- CreateIndex
CREATE INDEX "SeriesPlayer_userId_isPublic_joinedAt_seriesId_idx" ON "SeriesPlayer"("userId", "isPublic", "joinedAt", "seriesId");

-- CreateIndex
CREATE INDEX "SeriesPlayer_userId_ratedAt_idx" ON "SeriesPlayer"("userId", "ratedAt");

-- CreateIndex
CREATE INDEX "Round_isPublic_endedAt_idx" ON "Round"("isPublic", "endedAt");

-- CreateIndex
CREATE UNIQUE INDEX "Round_seriesId_number_key" ON "Round"("seriesId", "number");

-- AddForeignKey
ALTER TABLE "SignIn" ADD CONSTRAINT "SignIn_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TransferLink" ADD CONSTRAINT "TransferLink_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ExternalAccount" ADD CONSTRAINT "ExternalAccount_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RuleSet" ADD CONSTRAINT "RuleSet_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Sitting" ADD CONSTRAINT "Sitting_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Sitting" ADD CONSTRAINT "Sitting_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Move" ADD CONSTRAINT "Move_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChatLine" ADD CONSTRAINT "ChatLine_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChatLine" ADD CONSTRAINT "ChatLine_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Series" ADD CONSTRAINT "Series_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SeriesPlayer" ADD CONSTRAINT "SeriesPlayer_seriesId_fkey" FOREIGN KEY ("seriesId") REFERENCES "Series"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SeriesPlayer" ADD CONSTRAINT "SeriesPlayer_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Round" ADD CONSTRAINT "Round_seriesId_fkey" FOREIGN KEY ("seriesId") REFERENCES "Series"("id") ON DELETE CASCADE ON UPDATE CASCADE;
