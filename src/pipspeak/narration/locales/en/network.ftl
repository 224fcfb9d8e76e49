# Proxies, redirections and a server's names.

error-bad-proxy = this computer's proxy setting cannot be used: give an http or https proxy, or put the server in no_proxy
error-proxy-unreachable = the proxy { $proxy } does not answer: check this computer's proxy settings
error-proxy-password = the proxy { $proxy } wants a name and password: check this computer's proxy settings
error-proxy-refused = the proxy { $proxy } did not get through to { $value }: check the link, or put the server in no_proxy
error-redirected = { $value } redirects to { $other }: use that address if you trust it
error-wrong-host = this server does not answer to that name: use the link that it gave, or ask its owner to add the name
