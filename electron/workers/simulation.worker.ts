import { prepareStudy } from '../../shared/simulation';
import { serveOrders } from './serve-orders';

serveOrders(prepareStudy);
