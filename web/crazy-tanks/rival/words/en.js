export default {
  "rival.title": "Play against a bot",
  "rival.noRecord": "The bot goes first. This match sets no record.",
  "rival.unknown": "This bot is not saved on this device. Open it in the Lab first.",
  "rival.gone": "{name} is no longer saved here, and passes its turn.",
  "rival.blocked": "This site’s Content-Security-Policy does not let bots run, so {name} passes its turn.",
  "rival.slow": "{name} took too long, and passes its turn.",
  "rival.slow.line": "{name} took too long at line {line}, and passes its turn.",
  "rival.failed": "{name} could not run, and passes its turn.",
  "rival.failed.line": "{name} made a mistake at line {line}, and passes its turn.",
  "rival.dawdled": "{name} did not fire in time, and passes its turn.",
};
