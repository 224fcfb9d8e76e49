# Proxies, redirections and a server's names.

error-bad-proxy = تنظیمِ پراکسیِ این کامپیوتر کار نمی‌کند: پراکسیِ http یا https بدهید، یا سِروِر را در no_proxy بگذارید
error-proxy-unreachable = پراکسیِ { $proxy } جواب نمی‌دهد: تنظیماتِ پراکسیِ این کامپیوتر را بررسی کنید
error-proxy-password = پراکسیِ { $proxy } نام و رمز می‌خواهد: تنظیماتِ پراکسیِ این کامپیوتر را بررسی کنید
error-proxy-refused = پراکسیِ { $proxy } به { $value } وصل نشد: لینک را بررسی کنید، یا سِروِر را در no_proxy بگذارید
error-redirected = { $value } شما را به { $other } می‌فرستد: اگر به آن اعتماد دارید، همان آدرس را بدهید
error-wrong-host = این سِروِر به این نام جواب نمی‌دهد: لینکِ خودش را باز کنید، یا از صاحبش بخواهید این نام را اضافه کند
