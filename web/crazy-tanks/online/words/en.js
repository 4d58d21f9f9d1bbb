export default {
  "online.about": "Play one match with friends, each on their own phone or laptop.",
  "online.invitedTo": "A friend has a tank waiting for you in this room.",
  "online.needRival": "Wait for a friend, or add an AI.",
  "online.hostStarts": "Waiting for {name} to start the battle…",
  "online.starting": "The battle is loading…",
  "online.leave.text": "The AI takes your tank for the rest of the match.",
  "online.oneTeam": "Not everyone can be on one team.",
  "online.ready": "Ready: {ready} of {all}",
};
