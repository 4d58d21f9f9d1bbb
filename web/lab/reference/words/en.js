export default {
  "reference.search": "Search the reference",
  "reference.none": "Nothing here has those words.",
  "reference.view": "What your bot sees",
  "reference.commands": "What it can do",
  "reference.functions": "What it can import from playbench",
  "reference.insert": "Put {code} into your bot",
};
