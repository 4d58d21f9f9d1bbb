export default {
  "party.player": "Player {number}",
  "party.buddy": "Buddy",
  "party.down": "Wind me up!",
  "party.cards": "LEVEL UP!",
  "party.cards.more": "LEVEL UP! ×{queued}",
};
