/** What the system and the add-on both ask of tokens. */

type Token = TokenDocument.Implementation;

/** The Secret disposition hides a token's name as well as hiding the token does. */
export function isHiddenToken(token: Token): boolean {
  return token.hidden || token.disposition === CONST.TOKEN_DISPOSITIONS.SECRET;
}

/** Core's `isSecret` answers only for this client's user, and the referee's client judges for others. */
export function isHiddenFrom(token: Token, user: User.Implementation): boolean {
  return token.hidden || (isHiddenToken(token) && !token.testUserPermission(user, "OBSERVER"));
}

/** The tokens that this user can see and name on the map. */
export function visibleTokens(): Token[] {
  const tokens = canvas.ready ? (canvas.tokens?.placeables ?? []) : [];
  return tokens.flatMap(({ isVisible, document }) => (isVisible && !document.isSecret ? document : []));
}

export function targetedTokens(): Token[] {
  return Array.from(game.user.targets, (token) => token.document).filter(({ isSecret }) => !isSecret);
}
