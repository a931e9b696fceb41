// The serious faults that axe-core finds on the present screen, as a list of sentences.
async (scheme) => {
  // Only contrast can differ between the two schemes.
  const only = scheme === "dark" ? { runOnly: ["color-contrast"] } : {};
  const { violations } = await window.axe.run({ resultTypes: ["violations"], selectors: false, ...only });
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map(({ html }) => `${scheme}: ${id}: ${html.slice(0, 150)}`),
    );
};
