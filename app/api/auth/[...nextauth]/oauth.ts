import type { Profile } from 'next-auth';
import type { Provider as AuthProvider } from 'next-auth/providers/index';
import Discord, { type DiscordProfile } from 'next-auth/providers/discord';
import GitHub, { type GithubProfile } from 'next-auth/providers/github';
import type { OAuthConfig, UserinfoEndpointHandler } from 'next-auth/providers/oauth';
import type { Provider } from '@/server/accounts/providers';

/** next-auth's type for the tokens that it hands over leaves out their methods. */
type TokenSet = Exclude<
  Parameters<Parameters<NonNullable<UserinfoEndpointHandler['request']>>[0]['client']['userinfo']>[0],
  string
>;

interface Claims extends Profile {
  preferred_username?: string;
  nickname?: string;
}

/** Some providers give an e-mail address as a user name, and names are public here. */
function nameIn({ preferred_username: preferred, nickname, name }: Claims): string | undefined {
  return [preferred, nickname, name].find((claim) => typeof claim === 'string' && /^[^@]+$/.test(claim));
}

function openIdConnect({ id, name, issuer, clientId, clientSecret }: Provider): OAuthConfig<Claims> {
  return {
    id,
    name,
    type: 'oauth',
    clientId,
    clientSecret,
    wellKnown: `${issuer}/.well-known/openid-configuration`,
    authorization: { params: { scope: 'openid profile' } },
    checks: ['pkce', 'state', 'nonce'],
    idToken: true,
    // A provider may leave names out of the ID token.
    userinfo: {
      request: ({ client, tokens }) =>
        client.issuer.metadata.userinfo_endpoint ? client.userinfo(tokens as TokenSet) : (tokens as TokenSet).claims(),
    },
    profile: (claims) => ({ id: claims.sub ?? '', name: nameIn(claims) }),
  };
}

/** None of them is asked for an e-mail address. */
export function oauthConfigOf(provider: Provider): AuthProvider {
  const { id, clientId, clientSecret } = provider;
  if (id === 'oidc') return openIdConnect(provider);

  if (id === 'github') {
    return GitHub<GithubProfile>({
      clientId,
      clientSecret,
      authorization: { params: { scope: '' } },
      profile: (profile) => ({ id: String(profile.id), name: profile.login }),
    });
  }

  return Discord<DiscordProfile>({
    clientId,
    clientSecret,
    authorization: { params: { scope: 'identify' } },
    profile: (profile) => ({ id: profile.id, name: profile.global_name ?? profile.username }),
  });
}
