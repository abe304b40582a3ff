// The service worker that shows notifications. Pressing one brings its match to the front.

async function goTo(address) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tables = tabs.filter(({ url }) => url.split("#")[0] === address.split("#")[0]);
  const tab = tables.find(({ url }) => url.startsWith(address)) ?? tables[0];
  if (!tab) return self.clients.openWindow(address);
  if (!tab.url.startsWith(address)) tab.postMessage(address);
  return tab.focus();
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.data));
});
