export default {
  "action.up": "Move up",
  "action.left": "Move left",
  "action.down": "Move down",
  "action.right": "Move right",
  "action.dash": "Dash",
  "action.nova": "Nova",
  "action.reroll": "Reroll the cards",
  "action.pick0": "First card",
  "action.pick1": "Second card",
  "action.pick2": "Third card",
};
