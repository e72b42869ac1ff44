/** An ESLint rule: CSS names the start and the end of a line, never left or right, so that right-to-left pages are mirrored. */

const SIDE = /(^|-)(left|right)(-|$)/;
const TAKES_A_SIDE = /^(text-align|text-align-last|float|clear|justify-\w+|caption-side|transform-origin|background-position)$/;
const TAKES_FOUR_SIDES = /^(margin|padding|inset|border-(width|style|color)|scroll-(margin|padding))$/;

export default {
  meta: { type: "problem", schema: [] },
  create(context) {
    return {
      "Rule > Block > Declaration"(node) {
        const { property } = node;
        const values = (node.value.children ?? []).map((part) => context.sourceCode.getText(part));
        const refuse = (advice) => context.report({ node, message: `This ${property} is not mirrored on a right-to-left page. Use ${advice}.` });
        if (property.startsWith("--")) return;
        if (SIDE.test(property)) refuse("the property that says inline-start or inline-end");
        else if (TAKES_A_SIDE.test(property) && values.some((value) => /^(left|right)$/.test(value))) refuse("start or end");
        else if (TAKES_FOUR_SIDES.test(property) && values.length === 4 && values[1] !== values[3]) refuse("its -block and -inline forms");
        else if (property === "border-radius") {
          const [topLeft, topRight = topLeft, bottomRight = topLeft, bottomLeft = topRight] = values;
          if (topLeft !== topRight || bottomLeft !== bottomRight) refuse("border-start-end-radius and the like");
        }
      },
    };
  },
};
