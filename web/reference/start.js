// The validator badge would call a site on the internet.
SwaggerUIBundle({ url: "/openapi.json", dom_id: "#reference", validatorUrl: null });
