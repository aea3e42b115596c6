// Options that have their default are not stored, which halves what is written of most tables' settings.
import { DEFAULT_RULES, OPTION_NAMES } from '@/game/rules/options';
import type { Listing } from '@/game/table/listing';
import { type BriefSettings, type Settings, withDefaultSettings } from '@/game/table/settings';

export function briefSettings(settings: Settings): BriefSettings {
  const changed = OPTION_NAMES.filter((name) => settings.rules[name] !== DEFAULT_RULES[name]);

  return { ...settings, rules: Object.fromEntries(changed.map((name) => [name, settings.rules[name]])) };
}

export function wholeSettings(stored: unknown): Settings {
  return withDefaultSettings(stored as BriefSettings);
}

export function briefListing(listing: Listing): Omit<Listing, 'settings'> & { settings: BriefSettings } {
  return { ...listing, settings: briefSettings(listing.settings) };
}

export function wholeListing(stored: unknown): Listing {
  const listing = stored as Listing;

  return { ...listing, settings: wholeSettings(listing.settings) };
}
