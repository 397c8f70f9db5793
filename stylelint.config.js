const word = "[a-z][a-z0-9]*(-[a-z0-9]+)*";

export default {
  extends: "stylelint-config-standard",
  rules: {
    "selector-class-pattern": [
      `^${word}(__${word})?(--${word})?$`,
      { message: "Name classes block__element--modifier" },
    ],
  },
};
