export default () => ({ together: "/new/pebbles" });
